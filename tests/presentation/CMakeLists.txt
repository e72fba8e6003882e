earshot_tests(presentation ../presentation
  USES earshot::storage earshot::speaker earshot::media earshot::project hwy::hwy)
