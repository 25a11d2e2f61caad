queens_use_cli11()
find_package(Iconv REQUIRED)
queens_library(queens_cli queens_still cli11 Iconv::Iconv)
target_compile_definitions(queens_cli PRIVATE QUEENS_VERSION="${PROJECT_VERSION}")

add_executable(queens main.cpp)
target_link_libraries(queens PRIVATE queens_cli)
queens_warnings(queens)
set_target_properties(queens PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
