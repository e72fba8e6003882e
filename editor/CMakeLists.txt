# Each folder uses only those above it.
earshot_library(document document USES earshot::project earshot::media Threads::Threads PRIVATE fmt::fmt)
earshot_library(solver solver USES earshot::sim PRIVATE fmt::fmt)
earshot_library(analysis analysis USES earshot::sim PRIVATE fmt::fmt)
earshot_library(checks checks USES earshot::analysis earshot::solver earshot::document PRIVATE fmt::fmt)

earshot_library(tools tools USES earshot::document PRIVATE fmt::fmt)
earshot_library(canvas canvas USES earshot::tools earshot::checks earshot::sim PRIVATE PkgConfig::stb fmt::fmt)
earshot_library(publish publish USES earshot::checks PRIVATE fmt::fmt)
earshot_library(overlays overlays USES earshot::canvas earshot::analysis PRIVATE earshot::audio earshot::render fmt::fmt)
