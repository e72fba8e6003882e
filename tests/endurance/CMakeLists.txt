earshot_tests(endurance ../endurance USES earshot::app fmt::fmt)
add_dependencies(test_endurance web)
