earshot_tests(endurance ../endurance USES earshot::workspace fmt::fmt)
