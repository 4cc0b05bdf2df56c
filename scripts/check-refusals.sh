#!/usr/bin/env bash
# Runs each problem's refusals within 1 GiB of memory.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo test --quiet --test limits --no-run
ulimit -v 1048576
cargo test --quiet --test limits refusals
