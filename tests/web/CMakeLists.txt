if(NOT EARSHOT_WEB)
  return()
endif()

earshot_tests(web ../web USES earshot::app earshot::browser earshot::e2e_driver PkgConfig::httplib ZLIB::ZLIB)
earshot_expose_folder(test_web PRIVATE "${PROJECT_SOURCE_DIR}/tests/cli")
earshot_expose_folder(test_web PRIVATE "${PROJECT_SOURCE_DIR}/tests/editor")
add_dependencies(test_web earshot web)

# The module is the same in every build, so one run in the browser is enough.
if(NOT EARSHOT_SANITIZE AND NOT WIN32)
  add_test(NAME Browser COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/browser/all.js" "${PROJECT_BINARY_DIR}")
  set_tests_properties(Browser PROPERTIES LABELS web)
endif()
