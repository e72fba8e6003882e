earshot_tests(editor ../editor USES earshot::workspace)
