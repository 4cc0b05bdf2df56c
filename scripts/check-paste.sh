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
mapfile -t ids < <(basename -a -s .rs "$@")
for id in "${ids[@]}"; do
  mkdir -p "$work/$id" "$work/programs"
  cp "$root/src/bin/$id.rs" "$work/$id/main.rs"
  ln -sf "$work/$id/main" "$work/programs/$id"
done

# The compiler itself, since rustup's stand-in for it takes time at every start.
stable=$(rustc --print sysroot)/bin/rustc
# Where it has a linker of its own, that is the quickest, so the old compiler borrows it.
linker=$(dirname "$(rustc --print target-libdir)")/bin/gcc-ld
# The least work: one piece, no code to unwind a panic, and no copy of the debugging data of std.
options=(-D warnings -C codegen-units=1 -C panic=abort -C link-arg=-s)
[[ $OSTYPE != linux* || ! -d $linker ]] || options+=(-C link-arg=-fuse-ld=lld -C "link-arg=-B$linker")

# Builds $work/ID/main. Editions 2018 and 2024 mostly give the same program as the edition before, so
# they stop at MIR, the compiler's own form of a program, unless that differs.
compile() {
  local edition=$1 folder=$work/$2 rustc=("${@:3}" --edition "$1" "$work/$2/main.rs")
  if [[ $edition == 2018 || $edition == 2024 ]]; then
    RUSTC_BOOTSTRAP=1 "${rustc[@]}" -Z unpretty=mir >"$folder/next.mir" || return
    ! cmp -s "$folder/main.mir" "$folder/next.mir" || return 0
  fi
  "${rustc[@]}" --emit link,mir --out-dir "$folder"
}
export -f compile
export work

for build in "$stable":{2015,2018,2021,2024} "$old":{2015,2018,2021}; do
  compiler=${build%:*} edition=${build##*:}
  name="$("$compiler" --version), edition $edition"
  if ! printf '%s\n' "${ids[@]}" | xargs -P "$(getconf _NPROCESSORS_ONLN)" -I {} \
    "$BASH" -c 'compile "$@"' compile "$edition" {} "$compiler" "${options[@]}"; then
    echo "error: a solution does not compile with $name" >&2
    exit 1
  fi
  bash "$root/scripts/run-samples.sh" --folder "$work/programs" "${ids[@]}"
  echo "$name: ${#ids[@]} solutions pass their samples"
done
