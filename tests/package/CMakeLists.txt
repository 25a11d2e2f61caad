find_package(Python3 3.8 REQUIRED COMPONENTS Interpreter)

# The consumer links this build's libraries, so it needs the same sanitizers.
get_directory_property(link_options LINK_OPTIONS)
list(JOIN link_options " " link_options)
add_test(NAME package COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/package_test.py")
set_property(TEST package PROPERTY ENVIRONMENT
  "QUEENS_BUILD=${PROJECT_BINARY_DIR}" "QUEENS_SITE=${QUEENS_SITE_DIR}"
  "CMAKE=${CMAKE_COMMAND}" "CPACK=${CMAKE_CPACK_COMMAND}" "CMAKE_GENERATOR=${CMAKE_GENERATOR}"
  "CXX=${CMAKE_CXX_COMPILER}" "LDFLAGS=${link_options}")
