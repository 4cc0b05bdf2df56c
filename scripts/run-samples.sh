#!/usr/bin/env bash
# Runs programs on the samples, through the harness of tests/samples.rs.
# Usage: run-samples.sh ID COMMAND...          one command, on one problem's samples
#        run-samples.sh --folder DIR ID...     the program DIR/ID, on each of these problems'
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

refuse() {
  echo "error: expected a problem's id and then a command, or --folder, a folder and ids" >&2
  exit 2
}

[[ $# -ge 2 ]] || refuse
if [[ $1 == --folder ]]; then
  [[ $# -ge 3 && -d $2 ]] || refuse
  program=$(cd "$2" && pwd)
  ids=("${@:3}")
  complaint="a program in $2 fails its samples"
else
  # The harness runs one program, from the top of the repository; this one leads back to the command.
  program=$(mktemp)
  trap 'rm -f "$program"' EXIT
  printf '#!%s\ncd %q && exec %s\n' "$BASH" "$PWD" "$(printf '%q ' "${@:2}")" >"$program"
  chmod +x "$program"
  ids=("$1")
  complaint="${*:2} fails the samples of $1"
fi
for id in "${ids[@]}"; do
  [[ $id =~ ^[a-z0-9_]+$ && -d $root/tests/samples/$id ]] || refuse
done

cd "$root"
count=$(printf '%s\n' "${ids[@]}" | sort -u | grep -c .)
if ! report=$(OJ_GAMES_SAMPLES='' OJ_GAMES_PROGRAM=$program \
  cargo test --quiet --test samples -- --exact "${ids[@]/%/::samples}" 2>&1) ||
  [[ $report != *"ok. $count passed"* ]]; then
  printf 'error: %s\n%s\n' "$complaint" "$report" >&2
  exit 1
fi
