earshot_require_package(benchmark)
earshot_require_package(Boost)
earshot_require_module(tcod libtcod)

earshot_library(bench_table table
  USES earshot::e2e_driver earshot::project benchmark::benchmark fmt::fmt)
earshot_library(path_peers path_peers USES earshot::world PRIVATE Boost::headers PkgConfig::tcod)

# One program a folder, named bench_FOLDER. scripts/bench builds them all, and prints their rows as one table.
add_custom_target(benchmarks)
function(earshot_benchmarks folder)
  earshot_program(bench_${folder} ${folder} ${ARGN} PRIVATE earshot::bench_table)
  add_dependencies(benchmarks bench_${folder})
endfunction()

earshot_benchmarks(runtime USES
  earshot::media
  earshot::path_peers
  earshot::render
)
earshot_benchmarks(editor USES
  earshot::play
  earshot::overlays
  earshot::playtest
  earshot::projects
  PkgConfig::stb
)
earshot_benchmarks(window USES earshot::ui)
earshot_benchmarks(web USES earshot::browser earshot::storage earshot::media)
add_dependencies(bench_web web)
earshot_program(bench_empty_window empty_window USES earshot_imgui glad glfw)
add_dependencies(benchmarks bench_empty_window earshot earshot-editor)
