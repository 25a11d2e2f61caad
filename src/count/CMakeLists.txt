queens_library(queens_count queens_solver)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(queens_count PUBLIC ${CMAKE_THREAD_LIBS_INIT})
endif()

# The hot loops are optimised for speed even where the rest of the page is optimised for size.
set_source_files_properties(
  buckets.cpp matcher.cpp quadrant.cpp symmetric.cpp kernels/avx2.cpp kernels/portable.cpp kernels/simd128.cpp
  PROPERTIES COMPILE_OPTIONS "$<$<NOT:$<CONFIG:Debug,Checked>>:-O3>")
