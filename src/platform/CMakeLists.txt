queens_use_sdl2()
queens_library(queens_platform queens_ui sdl2)

set(library "${CMAKE_CURRENT_SOURCE_DIR}/library.js")
add_executable(queens_page main.cpp)
target_link_libraries(queens_page PRIVATE queens_platform)
set_target_properties(queens_page PROPERTIES LINK_DEPENDS "${library}")
target_link_options(queens_page PRIVATE
  "--js-library=${library}" -sMODULARIZE -sEXPORT_NAME=createQueensPage -sENVIRONMENT=web
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sMALLOC=emmalloc
  # Names the functions, for a size profile.
  $<$<CONFIG:Small>:--emit-symbol-map>
  # Phones kill pages that reserve large heaps.
  -sSTACK_SIZE=512KB -sINITIAL_MEMORY=16MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=64MB)
queens_warnings(queens_page)
