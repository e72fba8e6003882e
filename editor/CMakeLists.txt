# Each folder uses only those above it.
earshot_library(document document USES earshot::project earshot::media Threads::Threads PRIVATE fmt::fmt)
earshot_library(solver solver USES earshot::sim PRIVATE fmt::fmt)
earshot_library(checks checks USES earshot::solver earshot::document PRIVATE fmt::fmt)

earshot_library(tools tools USES earshot::document PRIVATE fmt::fmt)
earshot_library(canvas canvas USES earshot::tools earshot::checks earshot::sim PRIVATE PkgConfig::stb fmt::fmt)
earshot_library(publish publish USES earshot::checks PRIVATE fmt::fmt)
