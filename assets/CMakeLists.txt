earshot_require_module(png libpng)

earshot_library(bake_studio bake/studio USES earshot::model)
target_compile_options(earshot_bake_studio PRIVATE -fno-math-errno) # Tracing is mostly square roots.
earshot_library(bake_pictures bake/pictures USES earshot::bake_studio earshot::json)
earshot_library(bake_sounds bake/sounds USES earshot::bake_studio)
earshot_library(bake bake/pack USES earshot::files
  PRIVATE earshot::bake_pictures earshot::bake_sounds earshot::game earshot::media PkgConfig::png PkgConfig::sndfile)
earshot_program(earshot-bake bake USES earshot::bake CLI11::CLI11)
