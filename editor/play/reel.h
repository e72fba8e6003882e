#pragma once

#include <deque>

#include "editor/play/take.h"

namespace earshot {

/// What a World that runs a take was built from.
struct Staging {
    std::size_t edits = 0;  ///< How many of the take's have been made.
    std::shared_ptr<const Bundle> bundle;
    Snapshot start;  ///< Of that World before anything was carried over.
};

/// A take, ready to be run with real pictures. Each World gets the project's clips wherever they have the
/// recorded hit masks, and the recorded silhouettes elsewhere, so it plays as the file would.
class Reel {
public:
    Reel(Take its_take, std::shared_ptr<const AssetPack> pictures)
        : take(std::move(its_take)), pictures_(std::move(pictures)) {}

    Take take;

    Result<std::shared_ptr<const Bundle>> bundle(std::size_t edits);
    const Cast& cast(const Staging& staging) const { return take.casts[staging.edits]; }
    /// A World at tick 0 on the level as it is after that many edits. A failure changes nothing.
    Result<> stage(World& world, Staging& staging, std::size_t edits);
    /// Makes the edit that falls between this tick and the next, and says whether there was one.
    Result<bool> make_due_edit(World& world, Staging& staging);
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
