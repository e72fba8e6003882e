earshot_tests(play ../play USES earshot::app earshot::e2e_driver)
earshot_expose_folder(test_play PRIVATE "${PROJECT_SOURCE_DIR}/tests/editor")
earshot_expose_folder(test_play PRIVATE "${PROJECT_SOURCE_DIR}/tests/cli")
add_dependencies(test_play earshot)
