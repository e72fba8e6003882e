earshot_tests(tiled ../tiled
  USES earshot::e2e_driver earshot::media earshot::project ZLIB::ZLIB PkgConfig::zstd fmt::fmt)
