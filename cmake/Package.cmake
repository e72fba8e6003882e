# `cpack` in the build folder makes a .deb and a .tar.gz of all that `cmake --install` installs.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME earshot)
set(CPACK_PACKAGE_CONTACT "${EARSHOT_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION
  "Paint walls, doors and enemies; see where they will walk, what they hear
and what they see; play at once; export the files that the game loads.
Holds the editor, the player, the command line and the C++ libraries.")
set(CPACK_PACKAGE_FILE_NAME "earshot-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW loads OpenGL at run time, where dpkg-shlibdeps cannot see it. On Wayland that is EGL.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, shared-mime-info, hicolor-icon-theme, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "pkg-config, libfmt-dev, libpugixml-dev, zlib1g-dev, libzstd-dev, libstb-dev, libsndfile1-dev, libmpg123-dev, libhwy-dev")
include(CPack)
