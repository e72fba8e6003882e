earshot_tests(diff ../diff USES earshot::diff)
