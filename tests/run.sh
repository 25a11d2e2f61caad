#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test, or only the named parts.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/../scripts/setup.sh"

usage="Usage: tests/run.sh [PART...]
  native    the Catch2 suites under AddressSanitizer and UndefinedBehaviorSanitizer
  wasm      the core's suites again, as wasm under Node
  chromium  the built site in Chromium"

run_ctest() {
  ctest --test-dir "build/$1" --parallel "$cores" --output-on-failure --no-tests=error "${@:2}"
}

test_native() {
  need c++:g++ make:make:make
  build sanitize
  run_ctest sanitize
}

test_wasm() {
  need_node
  build wasm-simd queens_tests count_tests game_tests formats_tests
  run_ctest wasm-simd --tests-regex '^(queens|count|game|formats)$'
}

test_chromium() {
  need_node
  [ -n "${CHROMIUM:-}" ] || have chromium-browser || have google-chrome || need chromium:chromium
  ./build-wasm.sh
  node_modules/.bin/playwright test
}

[ $# -gt 0 ] || set -- native wasm chromium
for part; do
  declare -F "test_$part" >/dev/null || { echo "$usage" >&2; exit 2; }
done

cd "$root"
need_build_tools
for part; do
  say "Tests: $part (after $SECONDS s)"
  "test_$part"
done
say "Passed: $* ($SECONDS s)"
