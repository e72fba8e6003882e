earshot_library(core core NO_EXCEPTIONS USES earshot::model)
earshot_library(world world NO_EXCEPTIONS USES earshot::core)
# A square root is then one instruction, with the same result.
target_compile_options(earshot_core PUBLIC -fno-math-errno)
earshot_library(sim sim NO_EXCEPTIONS USES earshot::world)
earshot_library(replay replay NO_EXCEPTIONS USES earshot::sim earshot::bundle)
earshot_library(render render NO_EXCEPTIONS USES earshot::sim)
earshot_library(audio audio NO_EXCEPTIONS USES earshot::sim)
add_subdirectory(player)
