# The language, warnings, sanitizers and compiler cache that every target shares. All of it is scoped to this
# folder, so a project that adds Earshot to its build keeps its own settings.

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

# Library headers take most of the time to compile and lint, so each target is one translation unit.
# The `separate` preset turns that off, for clangd and to see that each file compiles alone.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# A fused multiply-add rounds differently, and the simulation must give the same bits everywhere.
add_compile_options(-ffp-contract=off)

set(EARSHOT_WARNINGS
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
  -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
  -Wno-missing-field-initializers) # designated initializers leave the rest at their defaults
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  list(APPEND EARSHOT_WARNINGS -Wno-restrict) # g++ 12 raises it wrongly on "text" + std::string
else()
  list(APPEND EARSHOT_WARNINGS -Wno-deprecated-declarations) # clang raises it inside libstdc++ 12's stable_sort
endif()
if(EARSHOT_WERROR)
  list(APPEND EARSHOT_WARNINGS -Werror)
endif()

if(EARSHOT_SANITIZE)
  add_compile_options(-fsanitize=${EARSHOT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${EARSHOT_SANITIZE})
endif()

# Paths are hashed relative to the checkout, and the locale not at all, so a second clone starts with a warm cache.
add_compile_options("-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
if(EARSHOT_PROGRAMS)
  find_program(EARSHOT_CCACHE ccache)
endif()
if(PROJECT_IS_TOP_LEVEL AND EARSHOT_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER
    env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 CCACHE_SLOPPINESS=locale "${EARSHOT_CCACHE}")
endif()
