earshot_tests(projects ../projects USES earshot::workspace earshot::config)
earshot_expose_folder(test_projects PRIVATE "${PROJECT_SOURCE_DIR}/tests/editor")
