#!/usr/bin/env bash
# Copies scripts/io.rs to the tail of every solution, in place of the copy that it has.
set -euo pipefail
cd "$(dirname "$0")/.."

marker=$(head -n 1 scripts/io.rs)
for file in src/bin/*.rs; do
  game=$(awk -v marker="$marker" '$0 == marker { exit } { print }' "$file")
  if ! cmp -s "$file" <(printf '%s\n\n' "$game" && cat scripts/io.rs); then
    { printf '%s\n\n' "$game" && cat scripts/io.rs; } >"$file"
    echo "updated $file"
  fi
done
