# Each folder uses only those above it.
earshot_library(document document USES earshot::saving earshot::media Threads::Threads PRIVATE fmt::fmt)
earshot_library(solver solver USES earshot::sim PRIVATE fmt::fmt)
earshot_library(analysis analysis USES earshot::sim PRIVATE fmt::fmt)
earshot_library(bots bots USES earshot::solver earshot::replay)
earshot_library(match_bot match_bot USES earshot::bots earshot::net)
earshot_library(checks checks USES earshot::analysis earshot::bots earshot::document earshot::storage PRIVATE fmt::fmt)

earshot_library(tools tools USES earshot::document PRIVATE fmt::fmt)
earshot_library(canvas canvas USES earshot::tools earshot::checks earshot::sim PRIVATE PkgConfig::stb fmt::fmt)
earshot_library(diff diff USES earshot::canvas PRIVATE earshot::config earshot::level_json fmt::fmt)
earshot_library(projects projects USES earshot::canvas PRIVATE earshot::config fmt::fmt)
earshot_library(tuning tuning USES earshot::canvas PRIVATE earshot::config fmt::fmt)
earshot_library(publish publish USES earshot::projects PRIVATE earshot::config fmt::fmt)
earshot_library(web_export web USES earshot::checks earshot::storage earshot::web_pack PRIVATE ZLIB::ZLIB)
earshot_library(web_preview web/preview USES earshot::files PRIVATE PkgConfig::httplib Threads::Threads fmt::fmt)
earshot_library(overlays overlays USES earshot::canvas earshot::analysis PRIVATE earshot::audio earshot::render fmt::fmt)
earshot_library(playtest playtest USES earshot::bots earshot::replay earshot::files earshot::json Threads::Threads PRIVATE fmt::fmt)
earshot_library(reports reports USES earshot::playtest earshot::overlays PRIVATE fmt::fmt)
earshot_library(arena arena USES earshot::reports earshot::match PRIVATE fmt::fmt)
earshot_library(live_match live_match USES earshot::arena earshot::match_bot earshot::match_session earshot::enet)
earshot_library(preferences preferences USES earshot::files PRIVATE earshot::saving)
earshot_library(lab lab USES earshot::canvas earshot::replay earshot::session PRIVATE fmt::fmt)
earshot_library(workspace workspace
  USES earshot::diff earshot::lab earshot::live_match earshot::preferences earshot::publish earshot::tuning earshot::web_export
    earshot::web_preview
  PRIVATE earshot::config fmt::fmt)
earshot_library(ui ui USES earshot::workspace earshot::desktop earshot_imgui PRIVATE fmt::fmt)

earshot_program(earshot-editor ui/main USES earshot::ui earshot::console earshot::speaker earshot::stop_signal PkgConfig::sdl2 fmt::fmt)
earshot_program(earshot cli
  USES earshot::arena earshot::console earshot::diff earshot::enet earshot::match_bot earshot::publish earshot::render
    earshot::stop_signal earshot::web_export CLI11::CLI11 fmt::fmt)
