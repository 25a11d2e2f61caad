# Read by cpack when it runs, since the site may be built after the command is configured.
if(NOT EXISTS "${CPACK_QUEENS_SITE_DIR}/index.html")
  message(WARNING "There is no site in ${CPACK_QUEENS_SITE_DIR}, so only the command is archived. "
                  "Run ./build-wasm.sh first to get both.")
  list(REMOVE_ITEM CPACK_COMPONENTS_ALL site)
endif()
