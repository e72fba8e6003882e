# What the programs need beyond LibraryDependencies.cmake.
# Every library comes from the system; scripts/packages.txt names the Debian packages.

find_package(CLI11 REQUIRED)
find_package(glfw3 3.3 REQUIRED)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)

add_library(earshot_imgui INTERFACE)
set(EARSHOT_IMGUI_PREFIX "" CACHE PATH "Take Dear ImGui from this prefix instead of the system")
if(EARSHOT_IMGUI_PREFIX)
  target_include_directories(earshot_imgui SYSTEM INTERFACE "${EARSHOT_IMGUI_PREFIX}/include")
  # It was built against the newer GLFW beside it, which then stands in for the system's at run time.
  set(lib "${EARSHOT_IMGUI_PREFIX}/lib")
  target_link_libraries(earshot_imgui INTERFACE "-Wl,${lib}/libimgui.so,-rpath,${lib},--allow-shlib-undefined")
else()
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
  find_path(EARSHOT_IMGUI_BACKENDS imgui_impl_opengl3.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
  target_include_directories(earshot_imgui SYSTEM INTERFACE "${EARSHOT_IMGUI_BACKENDS}")
  target_link_libraries(earshot_imgui INTERFACE PkgConfig::imgui ${CMAKE_DL_LIBS})
endif()

# The OpenGL loader is generated from the specification that glad ships, with no network.
find_program(EARSHOT_GLAD glad REQUIRED)
set(glad_dir "${PROJECT_BINARY_DIR}/glad")
if(NOT EXISTS "${glad_dir}/src/gl.c")
  execute_process(
    COMMAND "${EARSHOT_GLAD}" --quiet --api gl:core=3.3 --extensions "" --reproducible --out-path "${glad_dir}" c
    COMMAND_ERROR_IS_FATAL ANY)
endif()
add_library(glad STATIC "${glad_dir}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_dir}/include")
