#!/usr/bin/env bash
# Runs each problem's refusals, which must come within 1 GiB of memory.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo test --quiet --test solutions ::refusals
