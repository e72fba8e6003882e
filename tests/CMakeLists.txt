earshot_library(test_support support USES earshot::files PRIVATE earshot::game)
set_source_files_properties(support/places.cpp PROPERTIES
  COMPILE_DEFINITIONS "EARSHOT_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" SKIP_UNITY_BUILD_INCLUSION ON)

earshot_library(e2e_driver e2e/driver USES earshot::test_support PRIVATE earshot::platform fmt::fmt)
if(NOT WIN32)
  earshot_require_package(X11)
  target_link_libraries(earshot_e2e_driver PRIVATE X11::X11)
endif()

if(EARSHOT_TESTS)
  earshot_require_package(GTest)
  earshot_require_package(rapidcheck)
  include(GoogleTest)

  # earshot_tests(NAME FOLDER USES ...) makes bin/test_NAME, whose tests carry the label NAME.
  # Property tests get a fixed seed.
  function(earshot_tests name folder)
    earshot_program(test_${name} ${folder} ${ARGN}
      PRIVATE earshot::test_support GTest::gtest_main GTest::gmock rapidcheck)
    # The code under test is optimised; optimising the tests themselves only costs build time.
    target_compile_options(test_${name} PRIVATE -O0)
    if(WIN32)
      earshot_add_resources(test_${name} "A test of Earshot")
      # GNU ld takes minutes over the sections of unoptimised code, and Debian's MinGW ignores -fuse-ld.
      target_link_options(test_${name} PRIVATE
        "-specs=${PROJECT_SOURCE_DIR}/cmake/windows/lld.specs" -fno-use-linker-plugin)
    endif()
    gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
      PROPERTIES LABELS ${name} ENVIRONMENT "RC_PARAMS=seed=1")
  endfunction()
endif()

file(GLOB suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
list(TRANSFORM suites REPLACE "/CMakeLists.txt" "")
if(WIN32)
  # The baker is not built for Windows, and the window tests need Xvfb.
  list(REMOVE_ITEM suites assets e2e)
endif()
foreach(suite IN LISTS suites)
  if((suite STREQUAL "bench" AND EARSHOT_BENCHMARKS) OR (NOT suite STREQUAL "bench" AND EARSHOT_TESTS))
    add_subdirectory(${suite})
  endif()
endforeach()
