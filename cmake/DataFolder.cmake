# The programs look for their data in ../share/earshot beside their own folder. In a build tree that
# folder holds links to the checkout and to the system's fonts.

set(data_dir "${PROJECT_BINARY_DIR}/share/earshot")
file(MAKE_DIRECTORY "${data_dir}/fonts")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets/desktop/earshot.png" "${data_dir}/earshot.png" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets/pack" "${data_dir}/pack" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/samples" "${data_dir}/samples" SYMBOLIC)

function(earshot_font name variable)
  find_file(${variable} NAMES ${ARGN} PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES opentype/inter truetype/font-awesome inter rsms-inter-fonts fontawesome OTF TTF)
  earshot_require(${variable} "the font ${ARGV2}")
  file(CREATE_LINK "${${variable}}" "${data_dir}/fonts/${name}" SYMBOLIC)
endfunction()

earshot_font(text.otf EARSHOT_TEXT_FONT Inter-Regular.otf Inter-Regular.ttf)
earshot_font(bold.otf EARSHOT_BOLD_FONT Inter-SemiBold.otf Inter-SemiBold.ttf)
earshot_font(icons.ttf EARSHOT_ICON_FONT fontawesome-webfont.ttf)
