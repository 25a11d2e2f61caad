queens_library(queens_worker queens_formats queens_count)

if(EMSCRIPTEN)
  queens_job_module(queens_jobs queens_worker)
  # Beside a page that is built for size, the worker is still linked for speed.
  target_link_options(queens_jobs PRIVATE $<$<CONFIG:Small>:-O3>)
endif()
