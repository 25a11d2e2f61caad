queens_library(queens_worker queens_formats queens_count)

if(EMSCRIPTEN)
  # A bare .wasm file with no JavaScript of Emscripten's: web/job-runner.js supplies its few imports.
  add_executable(queens_jobs main.cpp)
  set_target_properties(queens_jobs PROPERTIES SUFFIX .wasm)
  target_link_libraries(queens_jobs PRIVATE queens_worker)
  target_link_options(queens_jobs PRIVATE --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 ${QUEENS_WORKER_MEMORY})
  # Beside a page that is built for size, the worker is still linked for speed.
  target_link_options(queens_jobs PRIVATE $<$<CONFIG:Small>:-O3>)
  queens_warnings(queens_jobs)
endif()
