# The programs and what they read. They look in ../share/earshot beside their own folder, so `bin` and `share`
# are not open to choice, and the installed tree can be moved.

install(TARGETS earshot earshot-editor earshot-play DESTINATION bin)
install(DIRECTORY samples DESTINATION share/earshot)
if(EARSHOT_WEB)
  install(DIRECTORY "${data_dir}/web" DESTINATION share/earshot)
  set(web_packages libc++-19-dev-wasm32 wasi-libc)
endif()
install(FILES assets/desktop/earshot.png DESTINATION share/earshot)
file(GLOB fonts "${data_dir}/fonts/*")
foreach(font IN LISTS fonts)
  cmake_path(GET font FILENAME name)
  file(REAL_PATH "${font}" font)
  install(FILES "${font}" DESTINATION share/earshot/fonts RENAME "${name}")
endforeach()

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
install(FILES README.md CHANGELOG.md DESTINATION share/doc/earshot)
install(DIRECTORY docs DESTINATION share/doc/earshot)

# The fonts are copied and these libraries are compiled in, so their licences go along.
foreach(package fonts-inter fonts-font-awesome libimgui-dev libcli11-dev nlohmann-json3-dev python3-glad
    libutfcpp-dev libfmt-dev libhwy-dev ${web_packages})
  if(EXISTS "/usr/share/doc/${package}/copyright")
    file(REAL_PATH "/usr/share/doc/${package}/copyright" licence)
    install(FILES "${licence}" DESTINATION share/doc/earshot/licences RENAME "${package}.txt")
  else()
    install(CODE "message(WARNING \"The licence of ${package} was not found. Add it before you pass this copy on.\")")
  endif()
endforeach()
