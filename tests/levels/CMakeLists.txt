earshot_tests(levels ../levels USES earshot::saving)
