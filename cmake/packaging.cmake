# What `cmake --install` installs and `cpack` archives. There are three components:
#   command  bin/queens, its manual and the licences
#   library  the headers and static libraries, for find_package(QueensGarden)
#   site     dist/, which ./build-wasm.sh makes; archived, but installed only on request

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(QUEENS_SITE_DIR "${PROJECT_SOURCE_DIR}/dist" CACHE PATH "The built site that cpack archives")

set(doc_folder "${CMAKE_INSTALL_DATADIR}/doc/queens-garden")
install(TARGETS queens COMPONENT command)
install(FILES LICENSE docs/command.md DESTINATION "${doc_folder}" COMPONENT command)
get_target_property(cli11_headers cli11 INTERFACE_INCLUDE_DIRECTORIES)
install(FILES "${cli11_headers}/../LICENSE" DESTINATION "${doc_folder}" RENAME LICENSE.CLI11 COMPONENT command)

# The formats library links the QR code library, whose licence stands at the top of its header. None of our
# headers includes that one, so an installed package must not point at the download cache for it.
get_target_property(qrcodegen_headers qrcodegen INTERFACE_INCLUDE_DIRECTORIES)
set_target_properties(qrcodegen PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${qrcodegen_headers}>"
  INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${qrcodegen_headers}>")
set_target_properties(qrcodegen PROPERTIES OUTPUT_NAME queens_qrcodegen POSITION_INDEPENDENT_CODE ON)
install(FILES "${qrcodegen_headers}/qrcodegen.h" DESTINATION "${doc_folder}" COMPONENT library)

set(header_folder "${CMAKE_INSTALL_INCLUDEDIR}/queens-garden")
set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/QueensGarden")
# The library is the counter, the formats, and every target of ours that these link.
set(libraries "")
set(library_folders "")
set(waiting queens_count queens_formats)
while(waiting)
  list(POP_FRONT waiting target)
  string(REGEX REPLACE "^queens_" "" name ${target})
  # Position-independent, so that a shared library such as a Python module can link them.
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  get_target_property(folder ${target} SOURCE_DIR)
  cmake_path(GET folder FILENAME folder)
  list(APPEND libraries ${target})
  list(APPEND library_folders ${folder})
  get_target_property(linked ${target} LINK_LIBRARIES)
  list(FILTER linked INCLUDE REGEX "^queens_")
  list(APPEND waiting ${linked})
  list(REMOVE_ITEM waiting ${libraries})
endwhile()
install(TARGETS ${libraries} qrcodegen EXPORT QueensGarden COMPONENT library INCLUDES DESTINATION "${header_folder}")
install(CODE "block()
  set(sources [[${PROJECT_SOURCE_DIR}/src]])
  set(library_folders ${library_folders})
  set(header_folder [[${header_folder}]])
  include([[${CMAKE_CURRENT_LIST_DIR}/packaging_headers.cmake]])
  set(CMAKE_INSTALL_MANIFEST_FILES \"\${CMAKE_INSTALL_MANIFEST_FILES}\" PARENT_SCOPE)
endblock()" COMPONENT library)
install(EXPORT QueensGarden NAMESPACE QueensGarden:: FILE QueensGardenConfig.cmake
        DESTINATION "${config_folder}" COMPONENT library)
write_basic_package_version_file(QueensGardenConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/QueensGardenConfigVersion.cmake" DESTINATION "${config_folder}"
        COMPONENT library)

install(DIRECTORY "${QUEENS_SITE_DIR}/" DESTINATION . COMPONENT site EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME queens-garden)
set(CPACK_PACKAGE_FILE_NAME "queens-garden-${PROJECT_VERSION}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL command site)
set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)
string(TOLOWER "${CPACK_PACKAGE_FILE_NAME}-command-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_ARCHIVE_COMMAND_FILE_NAME)
set(CPACK_QUEENS_SITE_DIR "${QUEENS_SITE_DIR}")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/packaging_site.cmake")
include(CPack)
