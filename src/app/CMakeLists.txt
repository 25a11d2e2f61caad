queens_library(queens_app queens_formats queens_count)

# Beside the SIMD worker, which does not link it, the app is built only for its tests.
if(EMSCRIPTEN AND NOT QUEENS_PAGE)
  target_compile_options(queens_app PRIVATE -O1)
endif()
