queens_library(queens_worker queens_formats queens_count)

if(EMSCRIPTEN)
  # The counting kernels are built for speed even beside a page that is built for size. The page links none.
  get_target_property(kind queens_count TYPE)
  if(kind STREQUAL STATIC_LIBRARY)
    target_compile_options(queens_count PRIVATE -O3)
  endif()

  # A bare .wasm file with no JavaScript of Emscripten's: web/job-runner.js supplies its few imports.
  add_executable(queens_jobs main.cpp)
  set_target_properties(queens_jobs PROPERTIES SUFFIX .wasm)
  target_link_libraries(queens_jobs PRIVATE queens_worker)
  target_link_options(queens_jobs PRIVATE --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sSTACK_SIZE=1MB
                                          -sINITIAL_HEAP=1MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB)
  queens_warnings(queens_jobs)
endif()
