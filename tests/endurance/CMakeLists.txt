earshot_tests(endurance ../endurance USES earshot::workspace fmt::fmt)
add_dependencies(test_endurance web)
