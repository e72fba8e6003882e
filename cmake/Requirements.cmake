# What the system lacks is noted where it is looked for, and reported together when configuring ends.

function(earshot_note_missing)
  set_property(GLOBAL APPEND PROPERTY EARSHOT_MISSING ${ARGN})
endfunction()

# earshot_require(VARIABLE WHAT) notes WHAT as missing unless the variable is true.
function(earshot_require variable what)
  if(NOT ${variable})
    earshot_note_missing("${what}")
  endif()
endfunction()

# earshot_require_package(NAME [VERSION])
macro(earshot_require_package name)
  find_package(${name} ${ARGN} QUIET)
  string(JOIN " " earshot_wanted ${name} ${ARGN})
  earshot_require(${name}_FOUND "${earshot_wanted}")
endmacro()

# earshot_require_module(PREFIX MODULE) makes PkgConfig::PREFIX.
macro(earshot_require_module prefix module)
  pkg_check_modules(${prefix} QUIET IMPORTED_TARGET ${module})
  earshot_require(${prefix}_FOUND ${module})
endmacro()

function(earshot_report_missing)
  get_property(missing GLOBAL PROPERTY EARSHOT_MISSING)
  if(missing)
    list(REMOVE_DUPLICATES missing)
    list(JOIN missing "\n  " lines)
    message(FATAL_ERROR "Earshot needs these, which were not found:\n  ${lines}\n"
      "Install them, libraries with their development files. scripts/packages.txt has Debian's names for them.")
  endif()
endfunction()
