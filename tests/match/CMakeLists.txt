earshot_tests(match . USES earshot::match_bot earshot::guest earshot::enet earshot::project earshot::e2e_driver PkgConfig::enet)
add_dependencies(test_match earshot)
