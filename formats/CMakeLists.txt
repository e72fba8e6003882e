earshot_library(model model NO_EXCEPTIONS)
earshot_library(files files USES earshot::model PRIVATE fmt::fmt)
earshot_library(json json NO_EXCEPTIONS USES earshot::model PRIVATE nlohmann_json::nlohmann_json fmt::fmt)
earshot_library(media media USES earshot::files PRIVATE PkgConfig::stb PkgConfig::sndfile fmt::fmt)
