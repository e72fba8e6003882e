# share/earshot/web: the module and the page that `earshot export --to web` copies.
#
# The module is earshot::browser and the folders that it uses, compiled once more for WebAssembly. Their
# native targets serve the linter, the sanitizers and the tests.

set(web_dir "${data_dir}/web")
if(NOT EARSHOT_WEB)
  # A module from an earlier build would fall behind the programs.
  file(REMOVE_RECURSE "${web_dir}")
  add_custom_target(web)
  return()
endif()
file(MAKE_DIRECTORY "${web_dir}" "${CMAKE_CURRENT_BINARY_DIR}/include")

find_program(EARSHOT_WASM_COMPILER clang++-19)
find_program(EARSHOT_ESBUILD esbuild)
if(EARSHOT_WASM_COMPILER AND NOT EARSHOT_WASM_LINKS)
  file(CONFIGURE OUTPUT probe.cpp CONTENT "#include <new>\nint main() { delete new int; }\n")
  execute_process(COMMAND "${EARSHOT_WASM_COMPILER}" --target=wasm32-wasi -fno-exceptions probe.cpp -o probe.wasm
    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" RESULT_VARIABLE status ERROR_QUIET)
  string(COMPARE EQUAL "${status}" 0 links)
  set(EARSHOT_WASM_LINKS ${links} CACHE INTERNAL "Whether a C++ program can be built for WebAssembly")
endif()
set(or_off "(or configure with -DEARSHOT_WEB=OFF, for no web export)")
earshot_require(EARSHOT_WASM_COMPILER "clang++-19 ${or_off}")
earshot_require(EARSHOT_WASM_LINKS "lld, wasi-libc, libc++ and compiler-rt for wasm32 ${or_off}")
earshot_require(EARSHOT_ESBUILD "esbuild ${or_off}")

# The system's include folder would bring the wrong C library. With these links every path in a command is
# relative, so all build folders share their objects in ccache.
foreach(header nlohmann/json.hpp fmt/core.h hwy/highway.h utf8/unchecked.h)
  cmake_path(GET header PARENT_PATH library)
  find_path(EARSHOT_${library}_HEADERS "${header}")
  earshot_require(EARSHOT_${library}_HEADERS "the header ${header}")
  file(CREATE_LINK "${EARSHOT_${library}_HEADERS}/${library}" "${CMAKE_CURRENT_BINARY_DIR}/include/${library}" SYMBOLIC)
endforeach()
foreach(part formats runtime)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${part}" "${CMAKE_CURRENT_BINARY_DIR}/${part}" SYMBOLIC)
endforeach()

# Unrolling slows the renderer's short loops by a third. The separator keeps the library of locales out.
set(wasm_flags --target=wasm32-wasi -std=c++23 -O2 -DNDEBUG -msimd128 -mbulk-memory -mnontrapping-fptoint
  -fno-exceptions -fno-rtti -ffp-contract=off -fno-math-errno -fno-unroll-loops
  -DFMT_HEADER_ONLY -DFMT_STATIC_THOUSANDS_SEPARATOR=0)
set(launcher "")
if(EARSHOT_CCACHE)
  set(launcher "${EARSHOT_CCACHE}")
endif()

# earshot_wasm_object(NAME SOURCE...) compiles the sources as one file, and adds NAME.o to `objects`.
function(earshot_wasm_object name)
  set(lines "")
  foreach(source IN LISTS ARGN)
    file(RELATIVE_PATH relative "${PROJECT_SOURCE_DIR}" "${source}")
    string(APPEND lines "#include \"${relative}\"\n")
  endforeach()
  file(CONFIGURE OUTPUT "${name}.cpp" CONTENT "${lines}")
  add_custom_command(OUTPUT "${name}.o" DEPFILE "${name}.d" DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp"
    COMMAND ${launcher} "${EARSHOT_WASM_COMPILER}" ${wasm_flags} -I. -isystem include
      -MD -MF "${name}.d" -c "${name}.cpp" -o "${name}.o"
    COMMENT "Building ${name} for WebAssembly" VERBATIM)
  set(objects ${objects} "${name}.o" PARENT_SCOPE)
endfunction()

set(waiting earshot::browser)
set(objects "")
while(waiting)
  list(POP_FRONT waiting library)
  string(REPLACE "earshot::" "" name "${library}")
  if(NOT library MATCHES "^earshot::" OR "${name}.o" IN_LIST objects)
    continue()
  endif()
  get_target_property(used ${library} LINK_LIBRARIES)
  if(used)
    list(APPEND waiting ${used})
  endif()

  get_target_property(sources ${library} SOURCES)
  set(unity "")
  foreach(source IN LISTS sources)
    get_source_file_property(alone "${source}" TARGET_DIRECTORY earshot_${name} SKIP_UNITY_BUILD_INCLUSION)
    if(alone)
      cmake_path(GET source STEM stem)
      earshot_wasm_object(${stem} "${source}")
    else()
      list(APPEND unity "${source}")
    endif()
  endforeach()
  earshot_wasm_object(${name} ${unity})
endwhile()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../browser/exports.cpp)
file(STRINGS ../browser/exports.cpp exports REGEX "^[a-zA-Z].* earshot_[a-z_]+\\(")
list(TRANSFORM exports REPLACE "^.* (earshot_[a-z_]+).*$" "-Wl,--export=\\1")

# The stack comes first in memory, so that overflowing it traps.
add_custom_command(OUTPUT "${web_dir}/earshot.wasm" DEPENDS ${objects}
  COMMAND "${EARSHOT_WASM_COMPILER}" --target=wasm32-wasi -fno-exceptions -mexec-model=reactor ${objects}
    ${exports} -Wl,--strip-all,--stack-first,-z,stack-size=1048576 -o "${web_dir}/earshot.wasm"
  VERBATIM)

file(GLOB page_sources CONFIGURE_DEPENDS *.js *.css *.html)
add_custom_command(OUTPUT "${web_dir}/index.html" DEPENDS ${page_sources} assemble.cmake
  COMMAND "${CMAKE_COMMAND}" "-Desbuild=${EARSHOT_ESBUILD}" "-Doutput=${web_dir}/index.html" -P assemble.cmake
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" VERBATIM)

configure_file(offline.js "${web_dir}/earshot-offline.js" COPYONLY)

add_custom_target(web ALL DEPENDS "${web_dir}/earshot.wasm" "${web_dir}/index.html")
