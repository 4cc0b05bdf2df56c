#!/usr/bin/env bash
# Runs a command on each sample of one problem, through the harness of tests/samples.rs.
# Usage: run-samples.sh ID COMMAND...
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

if [[ $# -lt 2 || ! $1 =~ ^[a-z0-9_]+$ || ! -d $root/tests/samples/$1 ]]; then
  echo "error: expected a problem's id and then a command" >&2
  exit 2
fi
id=$1
shift

# The harness runs one program, from the top of the repository; this one leads back to the command.
program=$(mktemp)
trap 'rm -f "$program"' EXIT
printf '#!%s\ncd %q && exec %s\n' "$BASH" "$PWD" "$(printf '%q ' "$@")" >"$program"
chmod +x "$program"

cd "$root"
if ! report=$(OJ_GAMES_SAMPLES='' OJ_GAMES_PROGRAM=$program \
  cargo test --quiet --test samples -- --exact "$id::samples" 2>&1) ||
  [[ $report != *"ok. 1 passed"* ]]; then
  printf 'error: %s fails the samples of %s\n%s\n' "$*" "$id" "$report" >&2
  exit 1
fi
