# The command's own subcommands as wasm, with no_system.cpp in place of src/cli/system. The npm package holds it,
# and the site's build draws its still figures with it.
file(GLOB commands CONFIGURE_DEPENDS "../cli/*.cpp")
list(FILTER commands EXCLUDE REGEX "/(main|arguments)\\.cpp$")
queens_job_module(queens_module queens_still)
target_sources(queens_module PRIVATE no_system.cpp ${commands})
set_target_properties(queens_module PROPERTIES UNITY_BUILD "${QUEENS_UNITY}" UNITY_BUILD_BATCH_SIZE 0)
# The quick build only draws a few figures with it, so the time to compile it counts for more than its speed.
target_compile_options(queens_module PRIVATE $<$<CONFIG:Checked>:-O0>)
