earshot_tests(checks ../checks USES earshot::checks earshot::projects)
