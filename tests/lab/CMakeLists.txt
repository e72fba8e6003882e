earshot_tests(lab ../lab USES earshot::app earshot::e2e_driver)
earshot_expose_folder(test_lab PRIVATE "${PROJECT_SOURCE_DIR}/tests/editor")
earshot_expose_folder(test_lab PRIVATE "${PROJECT_SOURCE_DIR}/tests/cli")
add_dependencies(test_lab earshot)
