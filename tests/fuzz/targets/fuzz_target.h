#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/files/file_io.h"

namespace earshot {

using FuzzSeeds = std::vector<std::string>;

/// One reader under test. To add one, write a function that returns it and name that in fuzz_target.cpp.
struct FuzzTarget {
    std::string_view name;
    /// Feeds the bytes to the reader, and says whether it took them. Checks what it read with `must_hold`.
    bool (*read)(std::string_view bytes);
    /// Good input to start from. A test holds that the reader takes each.
    FuzzSeeds (*seeds)();
};

std::vector<FuzzTarget> fuzz_targets();

/// Throws if it does not, which the fuzzer keeps as a finding.
void must_hold(bool condition, std::string_view promise);

/// The bytes of each file in a folder of the checkout, or its subfolders, whose name ends so.
FuzzSeeds seed_files(const Path& folder, std::string_view ending);

/// For a reader that wants a file: writes one in a folder that lasts as long as the program.
Path scratch_file(const Path& name, std::string_view bytes);

FuzzTarget fuzz_native_level();
FuzzTarget fuzz_fragment();
FuzzTarget fuzz_game_level();
FuzzTarget fuzz_map_text();
FuzzTarget fuzz_replay();
FuzzTarget fuzz_trace_commands();
FuzzTarget fuzz_bundle();

FuzzTarget fuzz_tiled_json();
FuzzTarget fuzz_tiled_xml();
FuzzTarget fuzz_sketch();
FuzzTarget fuzz_grid_text();
FuzzTarget fuzz_cub();
FuzzTarget fuzz_ldtk();
FuzzTarget fuzz_import_settings();
FuzzTarget fuzz_early_layout();
FuzzTarget fuzz_playtest_results();
FuzzTarget fuzz_skill();
FuzzTarget fuzz_arena_results();

FuzzTarget fuzz_rules();
FuzzTarget fuzz_game_definition();
FuzzTarget fuzz_picture_list();
FuzzTarget fuzz_preferences();
FuzzTarget fuzz_play_settings();

FuzzTarget fuzz_match_message();
FuzzTarget fuzz_match_server();
FuzzTarget fuzz_match_client();

}  // namespace earshot
