cmake_minimum_required(VERSION 3.25)
project(Earshot VERSION 0.1.0 LANGUAGES C CXX)

option(EARSHOT_TESTS "Build the tests" OFF)
option(EARSHOT_BENCHMARKS "Build the benchmarks" OFF)
option(EARSHOT_WERROR "Treat compiler warnings as errors" OFF)
set(EARSHOT_SANITIZE "" CACHE STRING "What to pass to -fsanitize=")

include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)
include(cmake/DataFolder.cmake)

add_subdirectory(formats)
add_subdirectory(runtime)
add_subdirectory(editor)
add_subdirectory(assets)

if(EARSHOT_TESTS OR EARSHOT_BENCHMARKS)
  enable_testing()
  add_subdirectory(tests)
endif()
