# Compiler settings, and the one way in which a folder of src/ becomes a target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build type of the test suites: assertions on, and enough optimisation for exhaustive tests.
set(CMAKE_CXX_FLAGS_CHECKED "-O1")

find_program(QUEENS_CCACHE ccache)
if(QUEENS_CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER "${QUEENS_CCACHE}")
  set(CMAKE_CXX_COMPILER_LAUNCHER "${QUEENS_CCACHE}")
endif()

if(QUEENS_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
  add_link_options(-fsanitize=address,undefined)
endif()

function(queens_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
endfunction()

# queens_library(<target> [<dependency>...]) builds every .cpp under the calling folder, except main.cpp.
function(queens_library target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(NOT sources)
    add_library(${target} INTERFACE)
    target_link_libraries(${target} INTERFACE ${ARGN})
    return()
  endif()
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>")
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PUBLIC ${ARGN})
  queens_warnings(${target})
endfunction()
