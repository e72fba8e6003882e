earshot_tests(bots ../bots USES earshot::projects earshot::suggest)
