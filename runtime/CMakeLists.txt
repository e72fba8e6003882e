earshot_library(core core NO_EXCEPTIONS USES earshot::model)
earshot_library(world world NO_EXCEPTIONS USES earshot::core)
# A square root is then one instruction, with the same result. Another project's targets are left alone.
target_compile_options(earshot_core PUBLIC "$<BUILD_INTERFACE:$<$<BOOL:$<TARGET_PROPERTY:EARSHOT_FOLDER>>:-fno-math-errno>>")
earshot_library(sim sim NO_EXCEPTIONS USES earshot::world)
earshot_library(replay replay NO_EXCEPTIONS USES earshot::sim earshot::bundle)
earshot_library(render render NO_EXCEPTIONS USES earshot::sim PRIVATE hwy::hwy)
set_source_files_properties(render/pixel_loops.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
earshot_library(audio audio NO_EXCEPTIONS USES earshot::sim)
earshot_library(match match NO_EXCEPTIONS USES earshot::sim)
earshot_library(link link NO_EXCEPTIONS USES earshot::core)
earshot_library(net net NO_EXCEPTIONS USES earshot::match earshot::link earshot::bundle)

earshot_part(runtime)
