earshot_library(fuzz_targets targets USES earshot::test_support PRIVATE
  earshot::queries
  earshot::replay
  earshot::bundle
  earshot::config
  earshot::storage
  earshot::match_session
  earshot::media
  earshot::arena
  earshot::app_base
  earshot::project
  earshot::grids
  earshot::ldtk
  earshot::sketch
  earshot::tiled
)

# It links only in the `fuzz` preset, but stands in every build so that the linter reads it.
earshot_program(earshot-fuzz main USES earshot::fuzz_targets fmt::fmt)
set_target_properties(earshot-fuzz PROPERTIES EXCLUDE_FROM_ALL ON)
target_link_options(earshot-fuzz PRIVATE -fsanitize=fuzzer)

earshot_tests(fuzz replay USES earshot::fuzz_targets)
