# The pinned libraries. Each function downloads one and defines its target, so a build fetches only what it uses.

include(download)

# Keeps a licence for the third-party notices of the site.
function(queens_notice title file)
  configure_file("${file}" "${PROJECT_BINARY_DIR}/notices/${title}" COPYONLY)
endfunction()

if(EMSCRIPTEN)
  # Homebrew moves the licence up, out of the folder that holds emcc.
  find_file(QUEENS_EMSCRIPTEN_LICENSE LICENSE PATHS "${EMSCRIPTEN_ROOT_PATH}" "${EMSCRIPTEN_ROOT_PATH}/.."
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
  queens_notice("Emscripten" "${QUEENS_EMSCRIPTEN_LICENSE}")
  queens_notice("musl libc" "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT")
  queens_notice("LLVM libc++" "${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT")
endif()

function(queens_use_catch2)
  queens_download(root NAME catch2-3.7.1
    DEBIAN c/catch2/catch2_3.7.1.orig.tar.gz
    SHA256 c991b247a1a0d7bb9c39aa35faf0fe9e19764213f28ffba3109388e62ee0269c
    GIT https://github.com/catchorg/Catch2.git REVISION v3.7.1)
  # The amalgamated source compiles several times faster than the separate ones, while tests compile
  # faster against the separate headers.
  set(CATCH_CONFIG_DEFAULT_REPORTER console)
  set(CATCH_CONFIG_CONSOLE_WIDTH 80)
  configure_file("${root}/src/catch2/catch_user_config.hpp.in"
                 "${PROJECT_BINARY_DIR}/catch2/catch2/catch_user_config.hpp")
  add_library(catch2 STATIC "${root}/extras/catch_amalgamated.cpp")
  target_compile_options(catch2 PRIVATE -O0)
  target_include_directories(catch2 SYSTEM INTERFACE "${root}/src" "${PROJECT_BINARY_DIR}/catch2")
endfunction()

function(queens_use_cli11)
  queens_download(root NAME cli11-2.4.1
    DEBIAN c/cli11/cli11_2.4.1+ds.orig.tar.xz
    SHA256 0b8fbf2398875f15f30a675c7f412123a2aaa38df2863e991de72004fd5f1292
    GIT https://github.com/CLIUtils/CLI11.git REVISION v2.4.1)
  add_library(cli11 STATIC "${root}/src/Precompile.cpp")
  target_compile_definitions(cli11 PUBLIC CLI11_COMPILE)
  target_compile_options(cli11 PRIVATE -O0)
  target_include_directories(cli11 SYSTEM PUBLIC "${root}/include")
endfunction()

function(queens_use_qrcodegen)
  queens_download(root NAME qrcodegen-1.8.0
    DEBIAN q/qr-code-generator/qr-code-generator_1.8.0.orig.tar.gz
    SHA256 2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60
    GIT https://github.com/nayuki/QR-Code-generator.git REVISION v1.8.0)
  add_library(qrcodegen STATIC "${root}/c/qrcodegen.c")
  target_include_directories(qrcodegen SYSTEM PUBLIC "${root}/c")
  # Its licence is the comment at the top of each source file.
  file(READ "${root}/c/qrcodegen.h" header)
  string(REGEX REPLACE "\\*/.*" "*/" licence "${header}")
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/notices/QR Code generator" CONTENT "${licence}")
endfunction()

function(queens_use_imgui)
  queens_download(root NAME imgui-1.92.2b
    DEBIAN i/imgui/imgui_1.92.2b+ds.orig.tar.xz
    SHA256 e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48
    GIT https://github.com/ocornut/imgui.git REVISION 45acd5e0e82f4c954432533ae9985ff0e1aad6d5)
  queens_notice("Dear ImGui" "${root}/LICENSE.txt")
  add_library(imgui STATIC "${root}/imgui.cpp" "${root}/imgui_draw.cpp" "${root}/imgui_tables.cpp"
                           "${root}/imgui_widgets.cpp")
  target_include_directories(imgui SYSTEM PUBLIC "${root}")
  target_compile_definitions(imgui PUBLIC
    IMGUI_DEFINE_MATH_OPERATORS ImDrawIdx=unsigned
    IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT
    IMGUI_DISABLE_OBSOLETE_FUNCTIONS IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS)
endfunction()

# SDL's own CMake project takes minutes to configure under Emscripten; a plain target takes a second.
function(queens_use_sdl2)
  queens_download(root NAME sdl-2.32.4
    DEBIAN libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz
    SHA256 d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277
    GIT https://github.com/libsdl-org/SDL.git REVISION 2359383fc187386204c3bb22de89655a494cd128)
  queens_notice("SDL" "${root}/LICENSE.txt")
  set(patterns *.c atomic/*.c cpuinfo/*.c events/SDL_*.c render/SDL_render.c stdlib/SDL_getenv.c
               stdlib/SDL_iconv.c stdlib/SDL_malloc.c stdlib/SDL_qsort.c stdlib/SDL_stdlib.c stdlib/SDL_string.c
               stdlib/SDL_strtokr.c thread/*.c thread/generic/*.c timer/*.c timer/unix/*.c video/SDL_blit*.c
               video/SDL_fillrect.c video/SDL_pixels.c video/SDL_rect.c video/SDL_surface.c video/SDL_video.c
               video/emscripten/*.c)
  list(TRANSFORM patterns PREPEND "${root}/src/")
  file(GLOB sources ${patterns})
  add_library(sdl2 STATIC ${sources})
  target_include_directories(sdl2 SYSTEM PUBLIC "${root}/include")
  target_compile_options(sdl2 PRIVATE -w -include "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/sdl_config.h")
endfunction()

# Sets QUEENS_FONT_DIR to a folder with regular.ttf and bold.ttf. Needs the npm packages.
function(queens_use_fonts)
  set(script "${PROJECT_SOURCE_DIR}/scripts/subset-fonts.js")
  set(folder "${PROJECT_BINARY_DIR}/fonts")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${script}")
  if("${script}" IS_NEWER_THAN "${folder}/bold.ttf")
    execute_process(COMMAND node "${script}" "${folder}" COMMAND_ERROR_IS_FATAL ANY)
  endif()
  queens_notice("Nunito" "${PROJECT_SOURCE_DIR}/node_modules/@expo-google-fonts/nunito/LICENSE_FONT")
  set(QUEENS_FONT_DIR "${folder}" PARENT_SCOPE)
endfunction()
