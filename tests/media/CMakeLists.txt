earshot_tests(media ../media USES earshot::media earshot::bundle earshot::project PkgConfig::sndfile)
