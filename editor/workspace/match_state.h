#pragma once

#include "editor/live_match/live_match.h"
#include "editor/workspace/tab.h"

namespace earshot {

/// A match in one tab's level. It plays the level as last pushed, so editing goes on beside it.
struct TabMatch {
    TabMatch(HostedArena arena, const MatchOptions& options, Mixer* mixer)
        : live(std::move(arena), options, mixer) {}

    LiveMatch live;
    std::weak_ptr<Tab> tab;
    std::shared_ptr<const Bundle> pushed;
    std::uint64_t pushed_revision = 0;
    bool holds_input = true;
    double advanced_at = 0;
    double next_results_at = 0;

    bool shows_second_view = true;
    int second_slot = -1;  ///< As chosen; see `second_view_slot`.
    bool shows_network = true;
    bool follows = false;  ///< While the designer has the controls, the map shows them close up.
};

}  // namespace earshot
