# What the programs need beyond LibraryDependencies.cmake.
# Every library comes from the system; scripts/packages.txt names the Debian packages.

earshot_require_package(CLI11)
earshot_require_package(glfw3 3.3)
earshot_require_module(enet libenet)
earshot_require_module(httplib cpp-httplib)
earshot_require_module(sdl2 sdl2)

add_library(earshot_imgui INTERFACE)
set(EARSHOT_IMGUI_PREFIX "" CACHE PATH "Take Dear ImGui from this prefix instead of the system")
if(EARSHOT_IMGUI_PREFIX)
  set(imgui_headers "${EARSHOT_IMGUI_PREFIX}/include")
  target_include_directories(earshot_imgui SYSTEM INTERFACE "${imgui_headers}")
  # It was built against the newer GLFW beside it, which then stands in for the system's at run time.
  set(lib "${EARSHOT_IMGUI_PREFIX}/lib")
  target_link_libraries(earshot_imgui INTERFACE "-Wl,${lib}/libimgui.so,-rpath,${lib},--allow-shlib-undefined")
else()
  pkg_check_modules(imgui QUIET IMPORTED_TARGET imgui)
  find_path(imgui_headers imgui.h HINTS ${imgui_INCLUDE_DIRS} NO_CACHE)
  find_path(EARSHOT_IMGUI_BACKENDS imgui_impl_opengl3.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends)
  if(imgui_FOUND)
    earshot_require(EARSHOT_IMGUI_BACKENDS "Dear ImGui's OpenGL 3 backend")
  else()
    set(imgui_headers "")
  endif()
  target_include_directories(earshot_imgui SYSTEM INTERFACE "${EARSHOT_IMGUI_BACKENDS}")
  target_link_libraries(earshot_imgui INTERFACE PkgConfig::imgui ${CMAKE_DL_LIBS})
endif()

# Any release may change the internals that the editor uses, so only those that a script tests are accepted:
# Debian 12's and Debian 13's by scripts/test-debian, and conda-forge's by scripts/test-imgui.
set(tested_imgui 1.86 1.90.1 1.92.8)
set(found_imgui none)
if(EXISTS "${imgui_headers}/imgui.h")
  file(STRINGS "${imgui_headers}/imgui.h" found_imgui REGEX "^#define IMGUI_VERSION ")
  string(REGEX MATCH "[0-9.]+" found_imgui "${found_imgui}")
endif()
if(NOT found_imgui IN_LIST tested_imgui)
  list(JOIN tested_imgui " or " versions)
  earshot_note_missing("Dear ImGui ${versions} (found ${found_imgui}). docs/install.md says how to get one.")
endif()

# The OpenGL loader is generated from the specification that glad ships, with no network.
find_program(EARSHOT_GLAD glad)
earshot_require(EARSHOT_GLAD "the program glad, version 2")
set(glad_dir "${PROJECT_BINARY_DIR}/glad")
if(EARSHOT_GLAD AND NOT EXISTS "${glad_dir}/src/gl.c")
  execute_process(
    COMMAND "${EARSHOT_GLAD}" --quiet --api gl:core=3.3 --extensions "" --reproducible --out-path "${glad_dir}" c
    COMMAND_ERROR_IS_FATAL ANY)
endif()
add_library(glad STATIC "${glad_dir}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_dir}/include")
