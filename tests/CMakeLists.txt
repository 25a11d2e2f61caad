queens_use_catch2()

# queens_suite(<folder> <library>...) builds every .cpp under tests/<folder> into <folder>_tests.
function(queens_suite folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  if(NOT sources)
    return()
  endif()
  add_executable(${folder}_tests ${sources})
  target_include_directories(${folder}_tests PRIVATE .)
  target_link_libraries(${folder}_tests PRIVATE catch2 ${ARGN})
  queens_warnings(${folder}_tests)
  queens_unity(${folder}_tests ${sources})
  target_compile_options(${folder}_tests PRIVATE -O1)
  queens_node_program(${folder}_tests)
  # Suites find fixtures under tests/ and the optional public boards under ../shared/data.
  add_test(NAME ${folder} COMMAND ${folder}_tests WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endfunction()

queens_suite(queens queens_solver)
queens_suite(count queens_count)
queens_suite(game queens_game)
queens_suite(formats queens_formats)
queens_suite(app queens_app queens_worker)
