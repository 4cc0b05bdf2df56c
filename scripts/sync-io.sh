#!/usr/bin/env bash
# Gives every solution a fresh copy of scripts/io.rs and of the blocks that it uses.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
rustc --edition 2021 scripts/sync_io.rs -o "$work/sync_io"
"$work/sync_io"
