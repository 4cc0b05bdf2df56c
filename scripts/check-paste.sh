#!/usr/bin/env bash
# Compiles each solution alone, as the judges do, and runs its samples.
# Usage: check-paste.sh RUSTC_1_56
# To get that compiler: micromamba create -y -p DIR -c conda-forge rust=1.56, then DIR/bin/rustc.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

if [[ $# -ne 1 || $("$1" --version) != "rustc 1.56."* ]]; then
  echo "error: expected the path of rustc 1.56" >&2
  exit 2
fi
old=$(realpath -s "$(command -v "$1")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for file in "$root"/src/bin/*.rs; do
  id=$(basename "$file" .rs)
  if [[ -n $(LC_ALL=C tr -d '\n -~' <"$file") || $(wc -c <"$file") -ge 32000 ]]; then
    echo "error: $id must be printable ASCII, and under 32,000 bytes" >&2
    exit 1
  fi
  for build in rustc:{2015,2018,2021,2024} "$old":{2015,2018,2021}; do
    folder=$(mktemp -d "$work/$id.XXXX")
    cp "$file" "$folder/main.rs"
    if ! (cd "$folder" && "${build%:*}" --edition "${build##*:}" -D warnings main.rs); then
      echo "error: $id does not compile with $build" >&2
      exit 1
    fi
    bash "$root/scripts/run-samples.sh" "$id" "$folder/main"
    rm -r "$folder"
  done
  echo "$id: 7 builds pass the samples"
done
