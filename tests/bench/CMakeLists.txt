find_package(benchmark REQUIRED)

earshot_library(bench_table table
  USES earshot::e2e_driver earshot::project benchmark::benchmark fmt::fmt)

# One program a folder, named bench_FOLDER. scripts/bench builds them all, and prints their rows as one table.
add_custom_target(benchmarks)
function(earshot_benchmarks folder)
  earshot_program(bench_${folder} ${folder} ${ARGN} PRIVATE earshot::bench_table)
  add_dependencies(benchmarks bench_${folder})
endfunction()

earshot_benchmarks(runtime USES
  earshot::render
)
earshot_benchmarks(editor USES
  earshot::overlays
)
earshot_benchmarks(window USES earshot::ui)
add_dependencies(benchmarks earshot earshot-editor)
