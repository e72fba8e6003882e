# A project that uses Earshot, by either of the example's two ways. scripts/test-install builds it.
cmake_minimum_required(VERSION 3.25)
project(Parent VERSION 7 LANGUAGES CXX)

function(list_settings out)
  get_cmake_property(names CACHE_VARIABLES)
  list(FILTER names INCLUDE REGEX "^(CMAKE_(BUILD_TYPE|CXX_|C_|INSTALL_|EXPORT_|UNITY_|POSITION_|PROJECT_)|BUILD_|CPACK_)")
  list(FILTER names EXCLUDE REGEX "PACKAGE_RE")
  foreach(name IN LISTS names)
    list(APPEND settings "${name}=${${name}}")
  endforeach()
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  set(${out} "${settings};${languages}" PARENT_SCOPE)
endfunction()

list_settings(before)
add_subdirectory(../../../examples/walk walk)
list_settings(after)
if(NOT before STREQUAL after)
  message(FATAL_ERROR "Earshot changed its parent's settings from\n${before}\nto\n${after}")
endif()

# The headers that the manual calls public compile with nothing but what is installed.
if(NOT EARSHOT_GIT_URL)
  # A project that was written for the first release finds every later one.
  find_package(Earshot 0.1 REQUIRED)
  file(STRINGS ../../../docs/library.md rows REGEX "^\\| `(formats|runtime)/")
  string(REGEX MATCHALL "(formats|runtime)/[a-z_/]+\\.h" headers "${rows}")
  list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
  string(JOIN "" includes ${headers})
  file(CONFIGURE OUTPUT headers.cpp CONTENT "${includes}")
  add_library(headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/headers.cpp")
  target_link_libraries(headers PRIVATE earshot::formats earshot::runtime)
endif()

# The libraries link into a shared one.
add_library(plugin SHARED ../../../examples/walk/walk.cpp)
target_link_libraries(plugin PRIVATE earshot::formats earshot::runtime)
target_link_options(plugin PRIVATE -Wl,--no-undefined)
file(GENERATE OUTPUT plugin-options.txt CONTENT "$<TARGET_PROPERTY:plugin,COMPILE_OPTIONS>\n")
