find_package(Python3 3.8 REQUIRED COMPONENTS Interpreter)

# Each <name>_test.py runs the built command as a user would.
file(GLOB scripts CONFIGURE_DEPENDS "*_test.py")
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REGEX REPLACE "(.*)_test" "cli_\\1" name "${name}")
  add_test(NAME ${name} COMMAND Python3::Interpreter -B "${script}" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_property(TEST ${name} PROPERTY ENVIRONMENT
    "QUEENS=$<TARGET_FILE:queens>" "QUEENS_SANITIZED=$<BOOL:${QUEENS_SANITIZE}>")
  set_property(TEST ${name} PROPERTY SKIP_RETURN_CODE 77)
endforeach()
