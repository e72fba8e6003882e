earshot_tests(editor ../editor USES earshot::app)
add_dependencies(test_editor web)
