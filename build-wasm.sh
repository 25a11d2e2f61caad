#!/usr/bin/env bash
# Installs what is missing and builds the static site into dist/.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/scripts/setup.sh"

usage="Usage: ./build-wasm.sh [--serve] [--quick]
  --serve  then serve dist/ on loopback, at port \$PORT or 8000 or any free one
  --quick  a development build: larger and slower, with assertions, but it relinks in seconds"

serve=false
quick=false
for argument; do
  case $argument in
    --serve) serve=true ;;
    --quick) quick=true ;;
    -h | --help) echo "$usage"; exit ;;
    *) printf 'error: unknown option %s\n%s\n' "$argument" "$usage" >&2; exit 2 ;;
  esac
done

cd "$root"
need_build_tools
need_node

if $quick; then
  build wasm-quick queens_page queens_jobs queens_module queens_write_message_types
  node scripts/site/build.js --quick --page build/wasm-quick --simd build/wasm-quick
else
  build wasm queens_page queens_jobs queens_module
  build wasm-simd queens_jobs
  node scripts/site/build.js --page build/wasm --simd build/wasm-simd
fi

if $serve; then exec node scripts/serve.js dist; fi
