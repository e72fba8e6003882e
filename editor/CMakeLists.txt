# Each folder uses only those above it.
earshot_library(document document USES earshot::project Threads::Threads PRIVATE fmt::fmt)

earshot_library(canvas canvas USES earshot::files PRIVATE PkgConfig::stb fmt::fmt)
