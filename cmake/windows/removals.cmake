# Writes FILES.nsh, whose lines remove each file of the folder `files` by its name, and each folder that is then
# empty. The uninstaller thus leaves whatever else the user keeps there.

file(GLOB_RECURSE names LIST_DIRECTORIES true RELATIVE "${files}" "${files}/*")
list(REVERSE names)
set(lines "")
foreach(name IN LISTS names)
  string(REPLACE "/" "\\" installed "$INSTDIR/${name}")
  if(IS_DIRECTORY "${files}/${name}")
    string(APPEND lines "RMDir \"${installed}\"\n")
  else()
    string(APPEND lines "Delete \"${installed}\"\n")
  endif()
endforeach()
file(WRITE "${files}.nsh" "${lines}")
