#pragma once

#include <memory>
#include <optional>

#include "editor/document/tools/toolbox.h"
#include "editor/play/comparison.h"
#include "editor/play/timeline.h"
#include "editor/play/transport.h"
#include "editor/play/why.h"

namespace earshot {

/// A press on an enemy that has left its post. The Select tool treats it as a press on the post.
struct EnemyGrab {
    Vec2 pressed_at;
    Vec2 post;
};

/// The front tab's level in play, and how that is being looked at.
struct PlayState : Transport {
    PlayState(Playback its_playback, std::shared_ptr<Mixer> its_mixer)
        : Transport(std::move(its_playback), its_mixer.get()), mixer(std::move(its_mixer)) {}
    PlayState(const PlayState&) = delete;
    PlayState& operator=(const PlayState&) = delete;
    ~PlayState() {
        if (mixer) mixer->play_music(nullptr);
    }

    std::shared_ptr<Mixer> mixer;
    std::optional<double> advanced_at;
    PlayMode resumes_as = PlayMode::Paused;  ///< The last live mode; Paused if there has been none.
    std::optional<EnemyGrab> grab;

    TimelineView timeline;
    std::optional<std::size_t> note_to_type;

    std::optional<std::uint32_t> asked;  ///< The serial of the enemy that the Why panel explains.
    /// If the player dies in the recording, Why turns to the killer once that has been read.
    bool awaits_killer = false;
    std::shared_ptr<const Selection> seen_selection;
    /// A chain stays on show while its links are followed, though the enemy had other reasons then.
    std::optional<WhyChain> held_chain;

    std::optional<PlayComparer> comparer;      ///< A rerun under way.
    std::optional<PlayComparison> comparison;  ///< Set while the recording is a rerun.

    /// Whether resuming goes on live, and does not play the recording back.
    bool resumes_live() const { return at_end() && resumes_as != PlayMode::Paused && !session.over(); }
    /// Whether the World on show was built from the level as the document has it.
    bool shows_document() const { return shows_edits() || !has_edits(); }
    /// In the World on show; null if it is not there, is of an unknown type, or may not be doing what it did
    /// in the recording.
    const Enemy* asked_enemy() const {
        const int index = asked && playback.faithful() ? shown_id_map().index_of_enemy(*asked) : -1;
        return index >= 0 && shown_world().enemies[index].known() ? &shown_world().enemies[index] : nullptr;
    }
    std::optional<WhyChain> shown_chain() const {
        return held_chain || !asked ? held_chain : ask_why(playback.journal(), *asked, now());
    }
};

}  // namespace earshot
