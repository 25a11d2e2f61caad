# queens_split_page(<target> <link option>...) makes the published page's wasm module in two halves,
# queens_first.wasm and queens_extras.wasm. scripts/split/split.js needs the linker's own output, so Emscripten's
# link and its optimising are run as two steps.
function(queens_split_page target)
  set(scripts "${PROJECT_SOURCE_DIR}/scripts/split")
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${scripts}/split.js" "${scripts}/linked-module.js")
  set_target_properties(${target} PROPERTIES OUTPUT_NAME queens_linked SUFFIX .wasm)
  target_link_options(${target} PRIVATE -Wno-experimental --oformat=bare -Wl,--emit-relocs --profiling-funcs)
  execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
    COMMAND "${EMSCRIPTEN_ROOT_PATH}/emstrip" --keep-section=name --keep-section=target_features queens_linked.wasm
            -o queens_stripped.wasm
    # The map names the functions, for a size profile. Sorted by name, like ones lie together and compress better.
    COMMAND "${CMAKE_CXX_COMPILER}" --post-link queens_stripped.wasm -o queens_page.js -Oz ${ARGN} -Wno-experimental
            -Wno-version-check --emit-symbol-map -sBINARYEN_EXTRA_PASSES=--reorder-functions-by-name
    COMMAND node "${scripts}/split.js" "${binaryen}" queens_linked.wasm queens_page.wasm queens_first.wasm
            queens_extras.wasm)
endfunction()
