#include "tests/fuzz/targets/fuzz_target.h"

#include <stdexcept>

#include "tests/support/places.h"

namespace earshot {

std::vector<FuzzTarget> fuzz_targets() {
    // clang-format off
    return {
        fuzz_native_level(),
        fuzz_fragment(),
        fuzz_game_level(),
        fuzz_map_text(),
        fuzz_tiled_json(),
        fuzz_tiled_xml(),
        fuzz_sketch(),
        fuzz_grid_text(),
        fuzz_cub(),
        fuzz_ldtk(),
        fuzz_import_settings(),
        fuzz_early_layout(),
        fuzz_playtest_results(),
        fuzz_skill(),
        fuzz_arena_results(),
        fuzz_replay(),
        fuzz_trace_commands(),
        fuzz_bundle(),
        fuzz_rules(),
        fuzz_game_definition(),
        fuzz_picture_list(),
        fuzz_preferences(),
        fuzz_play_settings(),
        fuzz_match_message(),
        fuzz_match_server(),
        fuzz_match_client(),
    };
    // clang-format on
}

void must_hold(bool condition, std::string_view promise) {
    if (!condition) throw std::logic_error("broken: " + std::string(promise));
}

FuzzSeeds seed_files(const Path& folder, std::string_view ending) {
    FuzzSeeds seeds;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_folder() / folder)) {
        if (entry.path().string().ends_with(ending)) seeds.push_back(read_file(entry.path()).value());
    }
    return seeds;
}

Path scratch_file(const Path& name, std::string_view bytes) {
    static const TempFolder folder;
    return folder.write(name, bytes);
}

}  // namespace earshot
