#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test, or only the named parts.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/../scripts/setup.sh"

usage="Usage: tests/run.sh [PART...]
  native    the Catch2 suites under AddressSanitizer and UndefinedBehaviorSanitizer, the command and the packages
  wasm      the Catch2 suites again, as wasm under Node with the page's stack and memory
  npm       the npm package, installed outside the checkout, against the command
  fuzz      a short seeded run of each fuzzer
  chromium  the built site in Chromium
  engines   the main journeys in Firefox and WebKit"

site_built=false
need_site() {
  need_node
  $site_built || ./build-wasm.sh
  site_built=true
}

run_ctest() {
  ctest --test-dir "build/$1" --parallel "$cores" --output-on-failure --no-tests=error "${@:2}"
}

test_native() {
  need c++:g++ make:make:make python3:python3:python parallel:parallel:parallel
  need_site # One test unpacks the site's archive.
  build sanitize
  run_ctest sanitize
}

test_wasm() {
  need_node
  build wasm-simd queens_tests count_tests game_tests scene_tests formats_tests app_tests
  run_ctest wasm-simd --tests-regex '^(queens|count|game|scene|formats|app)(_outside_data)?$'
}

test_npm() {
  need_node
  build sanitize queens
  QUEENS=build/sanitize/queens node --test --test-reporter=spec tests/package/npm.test.js
}

test_fuzz() {
  tests/fuzz/run.sh
}

test_chromium() {
  # The headless shell is much lighter to start, but any Chromium will do where it cannot be installed.
  [ -n "${CHROMIUM:-}" ] || have chromium-headless-shell || apt_install chromium-headless-shell ||
    have chromium || have chromium-browser || have google-chrome || fail_for_packages chromium-headless-shell
  need_site
  node_modules/.bin/playwright test
}

test_engines() {
  [ -n "${FIREFOX:-}" ] || need firefox-esr:firefox-esr
  need WebKitWebDriver:webkit2gtk-driver Xvfb:xvfb
  # WebGL in software. Neither browser depends on these.
  need_debian libgl1-mesa-dri libegl1 libgl1 libgles2
  need_site
  node --test --test-reporter=spec tests/engines/journeys.test.js
}

[ $# -gt 0 ] || set -- native wasm npm fuzz chromium engines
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
