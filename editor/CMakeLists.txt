# Each folder uses only those above it.
earshot_library(support support USES earshot::files Threads::Threads PRIVATE fmt::fmt)

earshot_library(document document USES earshot::properties earshot::support earshot::saving earshot::media Threads::Threads PRIVATE fmt::fmt)
earshot_library(tools document/tools USES earshot::document PRIVATE fmt::fmt)

earshot_library(solver analysis/solver USES earshot::sim PRIVATE fmt::fmt)
earshot_library(queries analysis/queries USES earshot::solver earshot::replay earshot::support PRIVATE fmt::fmt)
earshot_library(bots analysis/bots USES earshot::solver earshot::replay)
earshot_scalar_maths(solver bots)
earshot_library(checks analysis/checks USES earshot::queries earshot::bots earshot::document earshot::storage PRIVATE fmt::fmt)

earshot_library(canvas drawing/canvas USES earshot::tools earshot::checks earshot::sim PRIVATE PkgConfig::stb fmt::fmt)
earshot_library(overlays drawing/overlays USES earshot::canvas earshot::queries PRIVATE earshot::audio earshot::render fmt::fmt)
earshot_library(view3d drawing/view3d USES earshot::canvas earshot::render)
earshot_library(html drawing/html USES earshot::overlays PRIVATE fmt::fmt)

earshot_library(projects project USES earshot::canvas earshot::config PRIVATE fmt::fmt)
earshot_library(content project/content USES earshot::projects PRIVATE fmt::fmt)
earshot_library(tuning project/tuning USES earshot::canvas PRIVATE earshot::config fmt::fmt)

earshot_library(versions versions USES earshot::canvas PRIVATE earshot::config earshot::level_json fmt::fmt)
earshot_library(merge versions/merge USES earshot::versions earshot::config PRIVATE earshot::platform earshot::prefab fmt::fmt)

earshot_library(playtest playtest/runs USES earshot::html earshot::bots earshot::replay earshot::files earshot::json Threads::Threads PRIVATE fmt::fmt)
earshot_library(reports playtest/reports USES earshot::playtest earshot::overlays PRIVATE fmt::fmt)
earshot_library(suggest playtest/suggest USES earshot::reports PRIVATE earshot::prefab fmt::fmt)
earshot_library(arena playtest/arena USES earshot::reports earshot::match PRIVATE fmt::fmt)
earshot_library(match_bot playtest/match_bot USES earshot::bots earshot::net)

earshot_library(play play USES earshot::canvas earshot::replay earshot::session PRIVATE fmt::fmt)
earshot_library(live_match play/match USES earshot::arena earshot::match_bot earshot::match_session earshot::enet)

earshot_library(export export USES earshot::content PRIVATE fmt::fmt)
earshot_library(web_export export/web USES earshot::checks earshot::storage earshot::web_pack PRIVATE ZLIB::ZLIB)
earshot_library(web_preview export/web/preview USES earshot::files PRIVATE PkgConfig::httplib Threads::Threads fmt::fmt)

earshot_library(app_base app/base USES earshot::canvas earshot::input PRIVATE earshot::platform fmt::fmt)
earshot_library(app_workspace app/workspace USES earshot::app_base earshot::arena earshot::play earshot::projects earshot::suggest PRIVATE fmt::fmt)
earshot_library(app_map app/map USES earshot::app_workspace earshot::view3d PRIVATE fmt::fmt)
earshot_library(app_edit app/edit USES earshot::app_map PRIVATE fmt::fmt)
earshot_library(app_files app/files USES earshot::app_edit earshot::merge earshot::export PRIVATE earshot::config fmt::fmt)
earshot_library(app_project app/project USES earshot::app_files earshot::content earshot::tuning PRIVATE fmt::fmt)
earshot_library(app_export app/export USES earshot::app_files earshot::web_export earshot::web_preview PRIVATE fmt::fmt)
earshot_library(app_play app/play USES earshot::app_files PRIVATE fmt::fmt)
earshot_library(app_match app/match USES earshot::app_play earshot::live_match PRIVATE fmt::fmt)
earshot_library(app_playtest app/playtest USES earshot::app_match PRIVATE fmt::fmt)
earshot_library(app app USES earshot::app_export earshot::app_playtest earshot::app_project PRIVATE fmt::fmt)

earshot_library(ui ui USES earshot::app earshot::desktop earshot_imgui PRIVATE fmt::fmt)
earshot_program(earshot-editor ui/main USES earshot::ui earshot::console earshot::platform earshot::speaker earshot::stop_signal PkgConfig::sdl2 fmt::fmt)

earshot_program(earshot cli
  USES earshot::arena earshot::console earshot::merge earshot::enet earshot::match_bot earshot::export earshot::render
    earshot::platform earshot::stop_signal earshot::suggest earshot::web_export CLI11::CLI11 fmt::fmt)
