# earshot::formats and earshot::runtime, their headers, the built-in pack, and the files for find_package.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(headers_dir "${CMAKE_INSTALL_INCLUDEDIR}/earshot")
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Earshot")

foreach(part formats runtime)
  get_target_property(libraries earshot_${part} INTERFACE_LINK_LIBRARIES)
  install(TARGETS earshot_${part} ${libraries} EXPORT EarshotTargets
    ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/earshot" INCLUDES DESTINATION "${headers_dir}")
  foreach(library IN LISTS libraries)
    get_target_property(folder ${library} EARSHOT_FOLDER)
    file(GLOB headers "${PROJECT_SOURCE_DIR}/${folder}/*.h")
    install(FILES ${headers} DESTINATION "${headers_dir}/${folder}")
  endforeach()
endforeach()
install(DIRECTORY assets/pack DESTINATION share/earshot)
install(FILES LICENSE DESTINATION share/doc/earshot RENAME copyright)

install(EXPORT EarshotTargets NAMESPACE earshot:: DESTINATION "${package_dir}")
configure_package_config_file(cmake/EarshotConfig.cmake.in EarshotConfig.cmake INSTALL_DESTINATION "${package_dir}"
  NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(EarshotConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/EarshotConfig.cmake" "${PROJECT_BINARY_DIR}/EarshotConfigVersion.cmake"
  cmake/LibraryDependencies.cmake DESTINATION "${package_dir}")
