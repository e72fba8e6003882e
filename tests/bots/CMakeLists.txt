earshot_tests(bots ../bots USES earshot::reports)
