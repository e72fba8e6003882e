earshot_library(input input NO_EXCEPTIONS USES earshot::model)
earshot_library(console console USES earshot::model fmt::fmt)
earshot_library(stop_signal stop_signal USES Threads::Threads PRIVATE earshot::platform)

earshot_library(desktop desktop USES earshot::input glad glfw PRIVATE earshot::console earshot::media PkgConfig::sdl2)
target_compile_definitions(earshot_desktop PUBLIC GLFW_INCLUDE_NONE)

earshot_library(session session NO_EXCEPTIONS USES earshot::input earshot::render earshot::audio)
earshot_library(match_session match_session NO_EXCEPTIONS USES earshot::session earshot::net)
earshot_library(enet enet USES earshot::net PRIVATE earshot::platform PkgConfig::enet fmt::fmt)
earshot_library(speaker speaker USES earshot::audio PRIVATE PkgConfig::sdl2)

earshot_library(campaign campaign NO_EXCEPTIONS USES earshot::session earshot::replay PRIVATE earshot::json)
earshot_library(storage storage USES earshot::campaign earshot::files PRIVATE earshot::saving fmt::fmt)
earshot_library(guest guest NO_EXCEPTIONS USES earshot::campaign earshot::match_session)
earshot_program(earshot-play play
  USES earshot::console earshot::guest earshot::enet earshot::storage earshot::desktop earshot::speaker earshot::stop_signal
    earshot::media earshot::platform earshot::saving CLI11::CLI11)

earshot_library(web_pack web_pack NO_EXCEPTIONS USES earshot::campaign PRIVATE earshot::bundle)
earshot_library(browser browser NO_EXCEPTIONS USES earshot::web_pack PRIVATE earshot::json)
add_subdirectory(page)
