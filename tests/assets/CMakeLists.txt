earshot_tests(assets . USES earshot::bake earshot::game earshot::media PkgConfig::sndfile)
