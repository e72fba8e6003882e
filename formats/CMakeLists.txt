earshot_library(model model NO_EXCEPTIONS PRIVATE $<BUILD_INTERFACE:utf8::cpp>)
# Inline geometry is compiled by whoever includes it, and the linker may keep their copy for the simulation.
target_compile_options(earshot_model INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off>)
target_compile_features(earshot_model PUBLIC cxx_std_23)
earshot_library(platform platform PRIVATE $<$<PLATFORM_ID:Windows>:ws2_32>)
earshot_library(files files USES earshot::model PRIVATE earshot::platform ZLIB::ZLIB fmt::fmt)
earshot_library(json json NO_EXCEPTIONS USES earshot::model PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> fmt::fmt)
earshot_library(level_json level_json NO_EXCEPTIONS USES earshot::json PRIVATE fmt::fmt)
earshot_library(native native NO_EXCEPTIONS USES earshot::level_json PRIVATE fmt::fmt)
earshot_library(rules_json rules_json NO_EXCEPTIONS USES earshot::json PRIVATE fmt::fmt)
earshot_library(properties properties NO_EXCEPTIONS USES earshot::level_json earshot::rules_json PRIVATE fmt::fmt)
earshot_library(bundle bundle NO_EXCEPTIONS USES earshot::model PRIVATE earshot::native earshot::rules_json)
earshot_library(config config USES earshot::rules_json)
earshot_library(game game USES earshot::files earshot::level_json earshot::rules_json PRIVATE earshot::platform fmt::fmt)
earshot_library(media media USES earshot::files
  PRIVATE earshot::game Threads::Threads PkgConfig::stb PkgConfig::sndfile PkgConfig::mpg123 ZLIB::ZLIB fmt::fmt)
earshot_library(import import USES earshot::model PRIVATE earshot::level_json fmt::fmt)
earshot_library(grids grids USES earshot::import PRIVATE earshot::json fmt::fmt)
earshot_library(tiled tiled USES earshot::files earshot::import earshot::native earshot::properties
  PRIVATE pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd fmt::fmt)
earshot_library(ldtk ldtk USES earshot::tiled PRIVATE fmt::fmt)
earshot_library(sketch sketch USES earshot::import PRIVATE earshot::media fmt::fmt)
earshot_library(prefab prefab USES earshot::files PRIVATE earshot::native earshot::properties fmt::fmt)
earshot_library(project project USES earshot::game earshot::import earshot::native earshot::prefab
  PRIVATE earshot::grids earshot::ldtk earshot::media earshot::platform earshot::sketch earshot::tiled fmt::fmt)
earshot_library(saving saving USES earshot::project PRIVATE earshot::config fmt::fmt)

# The built-in rules are compiled in, so that a program of someone else's can play a level with no data folder.
set(rules_file "${PROJECT_SOURCE_DIR}/assets/pack/levels/config.json")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${rules_file}")
file(READ "${rules_file}" rules)
file(CONFIGURE OUTPUT generated/builtin_rules.inc CONTENT [[R"json(@rules@)json"]] @ONLY)
target_include_directories(earshot_project PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")

earshot_part(formats)
