queens_library(queens_still queens_app queens_worker)

if(EMSCRIPTEN)
  # For the site's build, which makes the article's pictures with it. The page does not load it.
  queens_job_module(queens_stills queens_still)
endif()
