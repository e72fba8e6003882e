# What a program needs on Windows: its icon, its name and its manifest.

enable_language(RC)
function(earshot_add_resources target description)
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in" "${target}.rc" @ONLY)
  set(file "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
  target_sources(${target} PRIVATE "${file}")
  set(desktop "${PROJECT_SOURCE_DIR}/assets/desktop")
  set_source_files_properties("${file}" TARGET_DIRECTORY ${target}
    PROPERTIES OBJECT_DEPENDS "${desktop}/earshot.ico;${desktop}/earshot.manifest")
endfunction()

earshot_add_resources(earshot "Earshot's command line")
earshot_add_resources(earshot-editor "Earshot")
earshot_add_resources(earshot-play "Earshot's player")
# No console opens behind it.
set_target_properties(earshot-editor PROPERTIES WIN32_EXECUTABLE ON)
