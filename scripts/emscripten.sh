#!/usr/bin/env bash
# Prints the folder that holds emcc, after installing Emscripten into the cache if there is none.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

version=4.0.9
binaryen=121

from_path() {
  have emcc && have em-config && at_least "$(emcc -dumpversion 2>/dev/null)" "$version" &&
    em-config EMSCRIPTEN_ROOT
}

# conda-forge's Emscripten depends on a Binaryen too old for its optimised links, so a newer one is named
# in its configuration.
from_conda() {
  local prefix="$cache/emscripten-$version"
  local folder="$prefix/lib/emscripten-$version"
  conda_install "emscripten-$version" "emscripten=$version" || return 1
  conda_install "binaryen-$binaryen" "binaryen=$binaryen" || return 1
  if ! grep -qs "binaryen-$binaryen" "$folder/.emscripten"; then
    cat >"$folder/.emscripten" <<CONFIG
LLVM_ROOT = '$prefix/bin'
BINARYEN_ROOT = '$cache/binaryen-$binaryen'
NODE_JS = '$prefix/bin/node'
CONFIG
  fi
  echo "$folder"
}

from_emsdk() {
  local sdk="$cache/emsdk-$version"
  if [ ! -f "$sdk/.emscripten" ]; then
    need git:git:git
    # emsdk unpacks with tar, and only GNU tar needs a program for .xz.
    case $(tar --version) in *GNU*) need xz:xz-utils:xz ;; esac
    say "Installing emsdk $version into $sdk"
    rm -rf "$sdk"
    git clone --quiet --depth 1 --branch "$version" https://github.com/emscripten-core/emsdk.git "$sdk" &&
      "$sdk/emsdk" install "$version" >&2 && "$sdk/emsdk" activate "$version" >/dev/null || return 1
  fi
  echo "$sdk/upstream/emscripten"
}

need python3:python3:python # emcc is written in it.
from_path || from_conda || from_emsdk ||
  fail "Emscripten $version could not be installed. Put its emcc, or micromamba, mamba or conda, on PATH."
