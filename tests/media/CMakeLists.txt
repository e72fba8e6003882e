earshot_tests(media ../media USES earshot::media PkgConfig::sndfile)
