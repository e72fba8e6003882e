earshot_tests(cli ../cli USES earshot::e2e_driver earshot::platform earshot::saving earshot::media)
add_dependencies(test_cli earshot earshot-editor earshot-play)
