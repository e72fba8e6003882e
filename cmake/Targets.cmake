# One folder is one target, built from every .cpp file directly in it.

# Shows a target one folder of the tree and no other, through a link in an include folder of its own.
# A target then sees only the folders of those that it links, with their subfolders. scripts/check-layers
# checks the order of the folders.
function(earshot_expose_folder target scope folder)
  file(RELATIVE_PATH relative "${PROJECT_SOURCE_DIR}" "${folder}")
  set(root "${PROJECT_BINARY_DIR}/include/${target}")
  cmake_path(GET relative PARENT_PATH parent)
  file(MAKE_DIRECTORY "${root}/${parent}")
  file(CREATE_LINK "${folder}" "${root}/${relative}" SYMBOLIC)
  target_include_directories(${target} ${scope} "$<BUILD_INTERFACE:${root}>")
  set_target_properties(${target} PROPERTIES EARSHOT_FOLDER "${relative}")
endfunction()

function(earshot_fill_target target scope folder)
  cmake_parse_arguments(PARSE_ARGV 3 arg "NO_EXCEPTIONS" "" "USES;PRIVATE")
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  earshot_keep_this_systems_files(sources)
  target_sources(${target} PRIVATE ${sources})
  earshot_expose_folder(${target} ${scope} "${folder}")
  target_link_libraries(${target} ${scope} ${arg_USES} PRIVATE ${arg_PRIVATE})
  target_compile_options(${target} PRIVATE ${EARSHOT_WARNINGS})
  if(arg_NO_EXCEPTIONS)
    target_compile_options(${target} PRIVATE -fno-exceptions)
  endif()
endfunction()

# earshot_library(NAME FOLDER [NO_EXCEPTIONS] [USES public...] [PRIVATE private...]) makes earshot::NAME.
function(earshot_library name folder)
  add_library(earshot_${name} STATIC)
  add_library(earshot::${name} ALIAS earshot_${name})
  earshot_fill_target(earshot_${name} PUBLIC ${folder} ${ARGN})
endfunction()

# g++ stores the two halves of a Vec2 apart and loads them as one vector, which stalls the processor. Where most of the
# work is on positions, that costs a seventh of the time.
function(earshot_scalar_maths)
  foreach(name IN LISTS ARGN)
    target_compile_options(earshot_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
  endforeach()
endfunction()

# earshot_part(NAME) makes earshot::NAME for other projects, out of every library in the calling CMakeLists.txt.
function(earshot_part name)
  get_directory_property(libraries BUILDSYSTEM_TARGETS)
  foreach(library IN LISTS libraries)
    string(REPLACE "earshot_" "" short_name ${library})
    # They can be linked into a shared library, and lose no inlining by it.
    set_target_properties(${library} PROPERTIES EXPORT_NAME ${short_name} POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${library} PRIVATE -fno-semantic-interposition)
  endforeach()
  add_library(earshot_${name} INTERFACE)
  add_library(earshot::${name} ALIAS earshot_${name})
  set_target_properties(earshot_${name} PROPERTIES EXPORT_NAME ${name})
  target_link_libraries(earshot_${name} INTERFACE ${libraries})
endfunction()

# earshot_program(NAME FOLDER [USES ...]) makes bin/NAME.
function(earshot_program name folder)
  add_executable(${name})
  earshot_fill_target(${name} PRIVATE ${folder} ${ARGN})
endfunction()
