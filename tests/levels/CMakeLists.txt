earshot_tests(levels ../levels USES earshot::platform earshot::saving)
