# Each <name>_bench.cpp is one program, built natively or as wasm for Node.
file(GLOB sources CONFIGURE_DEPENDS "*_bench.cpp")
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(${name} "${source}")
  target_include_directories(${name} PRIVATE ..)
  target_link_libraries(${name} PRIVATE queens_formats queens_count)
  queens_warnings(${name})
endforeach()
