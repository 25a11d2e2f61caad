#!/usr/bin/env bash
# Builds what `npm pack` packs: the site in dist/, and the solver's module in lib/.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

# npm prints the tarball's name on standard output, and scripts read it there.
exec >&2
cd "$root"
./build-wasm.sh
node_modules/.bin/esbuild web/module/index.js --bundle --format=esm --platform=neutral --target=es2022 \
  --alias:queens-module.wasm=./build/wasm/src/module/queens_module.wasm --loader:.wasm=binary \
  --outfile=lib/index.js --log-level=warning
node_modules/.bin/tsc -p web/module
cp build/types/module/index.d.ts lib/
