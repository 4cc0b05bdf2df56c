#!/usr/bin/env bash
# Installs the project from git and from its package, and runs the samples elsewhere.
# Installs the referee too, and lets it test a source file outside the clone.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# A repository of its own, since cargo cannot fetch from a shallow one.
mkdir clone
tar -C "$root" --exclude=./.git --exclude=./target -cf - . | tar -C clone --no-same-owner -xf -
git -C clone init --quiet
git -C clone add --all
git -C clone -c user.name=check -c user.email=check@example.invalid commit --quiet --message=check
cargo install --quiet --locked --git "file://$work/clone" --root from-git oj-games

(cd clone && cargo package --quiet --locked --no-verify --package oj-games --target-dir "$work/target")
tar -xzf target/package/oj-games-*.crate
cargo install --quiet --locked --path oj-games-* --root from-package
cargo install --quiet --locked --path clone/scripts/referee --root referee
rm -rf clone target oj-games-*

for way in from-git from-package; do
  for file in "$root"/src/bin/*.rs; do
    id=$(basename "$file" .rs)
    bash "$root/scripts/run-samples.sh" "$id" "$way/bin/$id"
  done
  echo "$way: every binary passes its samples"
done

cp "$root/src/bin/p1290.rs" solution.rs
referee/bin/referee stress p1290 solution.rs
