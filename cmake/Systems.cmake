# A file named SYSTEM.cpp or NAME.SYSTEM.cpp is built only for that system: linux, macos, posix (both) or windows.

function(earshot_keep_this_systems_files list)
  if(WIN32)
    set(others "linux|macos|posix")
  elseif(APPLE)
    set(others "linux|windows")
  else()
    set(others "macos|windows")
  endif()
  list(FILTER ${list} EXCLUDE REGEX "[/.](${others})\\.cpp$")
  set(${list} "${${list}}" PARENT_SCOPE)
  # The macros of windows.h must not reach the files that follow in a unity file.
  list(FILTER ${list} INCLUDE REGEX "[/.]windows\\.cpp$")
  set_source_files_properties(${${list}} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
