earshot_tests(tiled ../tiled
  USES earshot::e2e_driver earshot::media earshot::platform earshot::project ZLIB::ZLIB PkgConfig::zstd fmt::fmt)
