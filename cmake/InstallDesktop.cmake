# What a Linux desktop and Debian look for: the launcher, the file type, the man pages and the changelog.

install(FILES assets/desktop/earshot-editor.desktop DESTINATION share/applications)
install(FILES assets/desktop/earshot.xml DESTINATION share/mime/packages)
install(FILES assets/desktop/earshot.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES assets/desktop/earshot.png DESTINATION share/icons/hicolor/128x128/apps)

# The man page comes from the table of subcommands, so it cannot fall behind it.
set(man_dir "${PROJECT_BINARY_DIR}/man1")
foreach(program earshot-editor earshot-play)
  file(CONFIGURE OUTPUT "${man_dir}/${program}.1" CONTENT ".so man1/earshot.1\n")
endforeach()
install(CODE "execute_process(COMMAND [[$<TARGET_FILE:earshot>]] --man OUTPUT_FILE [[${man_dir}/earshot.1]]
  COMMAND_ERROR_IS_FATAL ANY)")

# Debian's packages must have a changelog in this form, and a maintainer with a mail address.
set(EARSHOT_MAINTAINER "The Earshot project <maintainers@earshot.invalid>" CACHE STRING "The maintainer of the .deb")
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
file(CONFIGURE OUTPUT changelog CONTENT [[
earshot (@PROJECT_VERSION@) unstable; urgency=medium

  * See CHANGELOG.md.

 -- @EARSHOT_MAINTAINER@  @today@
]] @ONLY)

function(earshot_install_compressed file destination)
  install(CODE "execute_process(COMMAND gzip -9nkf [[${file}]] COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES "${file}.gz" DESTINATION "${destination}")
endfunction()
foreach(program earshot earshot-editor earshot-play)
  earshot_install_compressed("${man_dir}/${program}.1" share/man/man1)
endforeach()
earshot_install_compressed("${PROJECT_BINARY_DIR}/changelog" share/doc/earshot)
