# The solver for the npm package: the command's own subcommands, with no_system.cpp in place of src/cli/system.
file(GLOB commands CONFIGURE_DEPENDS "../cli/*.cpp")
list(FILTER commands EXCLUDE REGEX "/(main|arguments)\\.cpp$")
queens_library(queens_module_commands queens_still)
target_sources(queens_module_commands PRIVATE ${commands})
queens_unity(queens_module_commands ${commands})
queens_job_module(queens_module queens_module_commands)
