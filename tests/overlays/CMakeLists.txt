earshot_tests(overlays ../overlays USES earshot::overlays)
earshot_expose_folder(test_overlays PRIVATE "${PROJECT_SOURCE_DIR}/tests/runtime/world") # for its random maps
