earshot_tests(presentation ../presentation
  USES earshot::campaign earshot::speaker earshot::media earshot::project)
