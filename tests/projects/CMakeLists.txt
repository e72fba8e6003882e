earshot_tests(projects ../projects USES earshot::app earshot::config)
earshot_expose_folder(test_projects PRIVATE "${PROJECT_SOURCE_DIR}/tests/editor")
