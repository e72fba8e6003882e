earshot_tests(diff ../diff USES earshot::versions)
