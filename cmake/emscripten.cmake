# The toolchain file of the wasm presets. It finds or installs Emscripten, so they need no emcmake.
if(NOT EXISTS "${QUEENS_EMSCRIPTEN}/emcc")
  execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/../scripts/emscripten.sh"
                  OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(QUEENS_EMSCRIPTEN "${folder}" CACHE PATH "The folder that holds emcc" FORCE)
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES QUEENS_EMSCRIPTEN)
include("${QUEENS_EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake")
