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

install(FILES README.md CHANGELOG.md DESTINATION share/doc/earshot)
install(DIRECTORY docs DESTINATION share/doc/earshot)

# The fonts are copied and these libraries are compiled in, so their licences go along.
if(WIN32)
  set(system_packages g++-mingw-w64-x86-64-posix mingw-w64-common libz-mingw-w64-dev)
else()
  set(system_packages libimgui-dev libfmt-dev libhwy-dev)
endif()
foreach(package fonts-inter fonts-font-awesome libcli11-dev nlohmann-json3-dev python3-glad libutfcpp-dev
    ${system_packages} ${web_packages})
  if(EXISTS "/usr/share/doc/${package}/copyright")
    file(REAL_PATH "/usr/share/doc/${package}/copyright" licence)
    install(FILES "${licence}" DESTINATION share/doc/earshot/licences RENAME "${package}.txt")
  else()
    install(CODE "message(WARNING \"The licence of ${package} was not found. Add it before you pass this copy on.\")")
  endif()
endforeach()
