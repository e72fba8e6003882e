#pragma once

#include "editor/canvas/map_view.h"
#include "editor/lab/timeline.h"
#include "editor/lab/transport.h"
#include "editor/lab/why.h"
#include "editor/tools/toolbox.h"

namespace earshot {

/// A press on an enemy that has left its post. The Select tool takes it for a press on the post.
struct EnemyGrab {
    Vec2 pressed_at;
    Vec2 post;
};

/// The front tab's level in play, and how that is being looked at.
struct Playtest : Transport {
    Playtest(Recording its_recording, Mixer* its_mixer)
        : Transport(std::move(its_recording), its_mixer), mixer(its_mixer) {}
    Playtest(const Playtest&) = delete;
    Playtest& operator=(const Playtest&) = delete;
    ~Playtest() {
        if (mixer) mixer->play_music(nullptr);
    }

    Mixer* mixer;
    MapView view;
    std::optional<double> advanced_at;
    bool follow_player = true;  ///< Until the designer pans or zooms, the map keeps the player in view.
    PlayMode goes_on_as = PlayMode::Paused;  ///< The last live mode; Paused if there has been none.
    std::optional<ToolId> tool_before;
    std::optional<EnemyGrab> grab;

    TimelineView timeline;
    int tick_in_view = -1;              ///< The timeline has been scrolled to the playhead here.
    std::optional<Vec2> pointed_place;  ///< Of the mark or link under the pointer.
    std::optional<std::size_t> note_to_type;

    std::optional<std::uint32_t> asked;  ///< The serial of the enemy that the Why panel explains.
    std::shared_ptr<const Selection> seen_selection;
    /// A chain stays on show while its links are followed, though the enemy had other reasons then.
    std::optional<WhyChain> held_chain;

    std::optional<PlayComparer> comparer;      ///< A rerun under way.
    std::optional<PlayComparison> comparison;  ///< Set while the recording is a rerun.
};

}  // namespace earshot
