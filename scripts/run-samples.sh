#!/usr/bin/env bash
# Runs a command on each sample of one problem: run-samples.sh ID COMMAND...
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
id=$1
shift

actual=$(mktemp)
trap 'rm -f "$actual"' EXIT
for input in "$root/tests/samples/$id"/*.in; do
  expected=${input%.in}.out
  if ! timeout 60 "$@" <"$input" >"$actual"; then
    echo "error: $* did not finish well on $input" >&2
    exit 1
  fi
  # Output that differs may still be right, and the checker knows.
  if ! cmp -s "$actual" "$expected" &&
    ! verdict=$(cd "$root" && cargo referee check "$id" "$input" "$actual" "$expected"); then
    echo "error: $* on $input: $verdict" >&2
    exit 1
  fi
done
