#!/usr/bin/env bash
# Runs each input of tests/refusals.txt within 1 GiB and 5 s. Each must get its line and exit 2.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --quiet --package oj-games
binaries=${CARGO_TARGET_DIR:-target}/debug

count=0
while IFS='|' read -r id input message; do
  code=0
  said=$(ulimit -v 1048576 && printf %s "$input" | timeout 5 "$binaries/${id% }" 2>&1) || code=$?
  if [[ $code -ne 2 || $said != "error: line 1:$message" ]]; then
    echo "error: ${id% } exits with $code on \"$input\", and says: $said" >&2
    exit 1
  fi
  count=$((count + 1))
done < <(grep -v '^#' tests/refusals.txt)
[[ $count -gt 0 ]]
echo "$count inputs are refused within 1 GiB"
