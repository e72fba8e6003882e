find_package(X11 REQUIRED)
earshot_library(e2e_driver driver USES earshot::test_support PRIVATE X11::X11 fmt::fmt)

earshot_tests(e2e ../e2e USES earshot::e2e_driver earshot::desktop earshot::media earshot::project)
add_dependencies(test_e2e earshot-play)
