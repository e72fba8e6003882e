earshot_library(core core NO_EXCEPTIONS USES earshot::model)
earshot_library(world world NO_EXCEPTIONS USES earshot::core)
earshot_library(sim sim NO_EXCEPTIONS USES earshot::world)
add_subdirectory(player)
