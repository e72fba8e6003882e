find_package(benchmark REQUIRED)

# One program a folder, named bench_FOLDER. scripts/bench builds and runs them all.
add_custom_target(benchmarks)
function(earshot_benchmarks folder)
  earshot_program(bench_${folder} ${folder} ${ARGN} PRIVATE earshot::test_support benchmark::benchmark_main)
  add_dependencies(benchmarks bench_${folder})
endfunction()

earshot_benchmarks(sim USES earshot::sim earshot::game)
earshot_benchmarks(checks USES earshot::checks)
earshot_benchmarks(editor USES earshot::ui earshot::e2e_driver)
earshot_benchmarks(overlays USES earshot::overlays)
