earshot_tests(endurance ../endurance USES earshot::ui fmt::fmt)
add_dependencies(test_endurance web)
