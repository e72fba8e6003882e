# The target `packages` makes an installer and a zip of the programs and their data, in EARSHOT_PACKAGE_FOLDER.

set(EARSHOT_PACKAGE_FOLDER "${PROJECT_BINARY_DIR}/packages" CACHE PATH "Where the installer and the zip go")
install(DIRECTORY assets/pack DESTINATION share/earshot)
install(FILES LICENSE DESTINATION share/doc/earshot RENAME LICENSE.txt)
install(DIRECTORY "${EARSHOT_WINDOWS_LIBRARIES}/licences" DESTINATION share/doc/earshot)

set(name "earshot-${PROJECT_VERSION}-windows-${CMAKE_SYSTEM_PROCESSOR}")
set(out "${EARSHOT_PACKAGE_FOLDER}/${name}")
add_custom_target(packages
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${name}" "${out}.zip"
  COMMAND "${CMAKE_COMMAND}" --install . --prefix "${PROJECT_BINARY_DIR}/${name}" --strip
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${EARSHOT_PACKAGE_FOLDER}"
  COMMAND "${CMAKE_COMMAND}" -E tar cf "${out}.zip" --format=zip "${name}"
  COMMAND "${CMAKE_COMMAND}" "-Dfiles=${PROJECT_BINARY_DIR}/${name}" -P "${CMAKE_CURRENT_LIST_DIR}/removals.cmake"
  COMMAND makensis -V2 -WX "-DVERSION=${PROJECT_VERSION}" "-DFILES=${PROJECT_BINARY_DIR}/${name}"
    "-DPICTURES=${PROJECT_SOURCE_DIR}/assets/desktop" "-DOUT=${out}-setup.exe"
    "${CMAKE_CURRENT_LIST_DIR}/installer.nsi"
  VERBATIM)
add_dependencies(packages earshot earshot-editor earshot-play web)
