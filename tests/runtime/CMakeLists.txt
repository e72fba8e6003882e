earshot_tests(core core USES earshot::core)
earshot_tests(world world USES earshot::world)
earshot_tests(sim sim USES earshot::sim earshot::game)

# ThreadSanitizer cannot be combined with the others, so the ring has a program of its own.
earshot_program(test_ring ring USES earshot::core Threads::Threads)
if(NOT EARSHOT_SANITIZE AND NOT WIN32 AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_compile_options(test_ring PRIVATE -fsanitize=thread)
  target_link_options(test_ring PRIVATE -fsanitize=thread)
endif()
add_test(NAME Ring.CarriesEveryValueBetweenThreadsAcrossWrapAround COMMAND test_ring)
set_tests_properties(Ring.CarriesEveryValueBetweenThreadsAcrossWrapAround PROPERTIES LABELS core)
