#!/usr/bin/env bash
# Compiles each solution alone, as the judges do, and runs its samples.
# Usage: check-paste.sh RUSTC_1_56 [ID...]
# To get that compiler: micromamba create -y -p DIR -c conda-forge rust=1.56, then DIR/bin/rustc.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

if [[ $# -lt 1 || $("$1" --version) != "rustc 1.56."* ]]; then
  echo "error: expected the path of rustc 1.56" >&2
  exit 2
fi
old=$(realpath -s "$(command -v "$1")")
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

(cd "$root" && cargo test --quiet --test solutions solution_can_be_pasted)

[[ $# -gt 0 ]] || set -- "$root"/src/bin/*.rs
for name in "$@"; do
  id=$(basename "$name" .rs)
  for build in rustc:{2015,2018,2021,2024} "$old":{2015,2018,2021}; do
    folder=$(mktemp -d "$work/$id.XXXX")
    cp "$root/src/bin/$id.rs" "$folder/main.rs"
    if ! (cd "$folder" && "${build%:*}" --edition "${build##*:}" -D warnings main.rs); then
      echo "error: $id does not compile with $build" >&2
      exit 1
    fi
    bash "$root/scripts/run-samples.sh" "$id" "$folder/main"
    rm -r "$folder"
  done
  echo "$id: 7 builds pass the samples"
done
