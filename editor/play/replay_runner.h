#pragma once

#include <deque>

#include "editor/play/recording.h"

namespace earshot {

/// What a World that runs a recording was built from.
struct WorldSource {
    std::size_t edits = 0;  ///< How many of the recording's have been made.
    std::shared_ptr<const Bundle> bundle;
    Snapshot start;  ///< Of that World before anything was carried over.
};

/// A recording, ready to be run with real pictures. Each World gets the project's clips wherever they have
/// the recorded hit masks, and the recorded silhouettes elsewhere, so it plays as the file would.
class ReplayRunner {
public:
    ReplayRunner(Recording its_recording, std::shared_ptr<const AssetPack> pictures)
        : recording(std::move(its_recording)), pictures_(std::move(pictures)) {}

    Recording recording;

    Result<std::shared_ptr<const Bundle>> bundle(std::size_t edits);
    const EntityIdMap& id_map(const WorldSource& world_source) const {
        return recording.id_maps[world_source.edits];
    }
    /// A World at tick 0 on the level as it is after that many edits. A failure changes nothing.
    Result<> load_world(World& world, WorldSource& world_source, std::size_t edits);
    /// Makes the edit that falls between this tick and the next, and says whether there was one.
    Result<bool> make_due_edit(World& world, WorldSource& world_source);
    /// Drops all that comes after that tick.
    void cut(int tick);

private:
    struct Decoded {
        std::size_t edits;
        std::shared_ptr<const Bundle> bundle;
        std::size_t bytes;
    };

    std::shared_ptr<const AssetPack> pictures_;
    std::deque<Decoded> decoded_;  ///< Oldest first.
};

}  // namespace earshot
