# Each folder uses only those above it.
earshot_library(document document USES earshot::project earshot::media Threads::Threads PRIVATE fmt::fmt)
earshot_library(solver solver USES earshot::sim PRIVATE fmt::fmt)
earshot_library(analysis analysis USES earshot::sim PRIVATE fmt::fmt)
earshot_library(checks checks USES earshot::analysis earshot::solver earshot::document PRIVATE fmt::fmt)

earshot_library(tools tools USES earshot::document PRIVATE fmt::fmt)
earshot_library(canvas canvas USES earshot::tools earshot::checks earshot::sim PRIVATE PkgConfig::stb fmt::fmt)
earshot_library(publish publish USES earshot::checks PRIVATE fmt::fmt)
earshot_library(overlays overlays USES earshot::canvas earshot::analysis PRIVATE earshot::audio earshot::render fmt::fmt)
earshot_library(workspace workspace USES earshot::overlays earshot::publish earshot::session PRIVATE fmt::fmt)
earshot_library(ui ui USES earshot::workspace earshot::desktop earshot_imgui PRIVATE fmt::fmt)

earshot_program(earshot-editor ui/main USES earshot::ui earshot::speaker fmt::fmt)
earshot_program(earshot cli USES earshot::overlays earshot::publish earshot::render CLI11::CLI11 fmt::fmt)
foreach(program earshot earshot-editor)
  target_compile_definitions(${program} PRIVATE "EARSHOT_VERSION=\"${PROJECT_VERSION}\"")
endforeach()
