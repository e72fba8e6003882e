earshot_tests(e2e ../e2e USES earshot::e2e_driver earshot::desktop earshot::media earshot::project PkgConfig::sdl2)
add_dependencies(test_e2e earshot earshot-editor earshot-play)
