#!/usr/bin/env bash
# Builds the kit, then diffs each problem's binary and submit file against testdata/.
set -e

case "${1:-}" in
-h | --help)
    echo "Usage: ./run_tests.sh [ID...]"
    echo "Builds, then judges each problem's binary and submit file on its stored cases."
    echo "Example: ./run_tests.sh lc51 p1219"
    exit 0
    ;;
esac

if ! cargo --version >/dev/null 2>&1; then
    echo "error: no Rust toolchain was found; install one from https://rustup.rs" >&2
    exit 2
fi

CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")"
[ ! -t 2 ] || echo "Building..." >&2
cargo build --release --quiet --bins || exit 2
exec cargo run --release --quiet --bin btkit -- test "$@"
