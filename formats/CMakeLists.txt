earshot_library(model model NO_EXCEPTIONS)
earshot_library(files files USES earshot::model PRIVATE fmt::fmt)
earshot_library(json json NO_EXCEPTIONS USES earshot::model PRIVATE nlohmann_json::nlohmann_json fmt::fmt)
earshot_library(media media USES earshot::files
  PRIVATE earshot::json Threads::Threads PkgConfig::stb PkgConfig::sndfile fmt::fmt)
earshot_library(level_json level_json NO_EXCEPTIONS USES earshot::json PRIVATE fmt::fmt)
earshot_library(native native NO_EXCEPTIONS USES earshot::level_json PRIVATE fmt::fmt)
earshot_library(rules_json rules_json NO_EXCEPTIONS USES earshot::json PRIVATE fmt::fmt)
earshot_library(bundle bundle NO_EXCEPTIONS USES earshot::model PRIVATE earshot::native earshot::rules_json)
earshot_library(game game USES earshot::files earshot::level_json earshot::rules_json PRIVATE fmt::fmt)
earshot_library(tiled tiled USES earshot::files earshot::native
  PRIVATE pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd fmt::fmt)
earshot_library(sketch sketch USES earshot::model PRIVATE earshot::media)
earshot_library(project project USES earshot::game earshot::native
  PRIVATE earshot::media earshot::sketch earshot::tiled fmt::fmt)
