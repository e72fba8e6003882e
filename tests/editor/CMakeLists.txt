earshot_tests(editor ../editor USES earshot::workspace)
add_dependencies(test_editor web)
