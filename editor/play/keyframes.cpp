#include "editor/play/keyframes.h"

#include <algorithm>
#include <cstring>
#include <utility>

// The state is whole words. Each group of 64 becomes one word with a bit for each that differs, then those.

namespace earshot {
namespace {

constexpr std::size_t kWordBytes = sizeof(std::uint64_t);
constexpr std::size_t kGroupWords = 64;

std::uint64_t word_at(std::span<const std::byte> bytes, std::size_t index) {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes[index * kWordBytes], kWordBytes);
    return word;
}

std::vector<std::uint64_t> changed_words(std::span<const std::byte> state, std::span<const std::byte> start) {
    std::vector<std::uint64_t> words;
    std::size_t marks = 0;
    for (std::size_t i = 0; i < state.size() / kWordBytes; ++i) {
        if (i % kGroupWords == 0) {
            marks = words.size();
            words.push_back(0);
        }
        const std::uint64_t word = word_at(state, i);
        if (word == word_at(start, i)) continue;
        words[marks] |= std::uint64_t{1} << (i % kGroupWords);
        words.push_back(word);
    }
    words.shrink_to_fit();
    return words;
}

std::size_t bytes_of(const Keyframe& frame) {
    return sizeof frame + frame.words.size() * kWordBytes;
}

}  // namespace

void restore(World& world, const WorldSource& world_source, const Keyframe& keyframe) {
    Snapshot state = world_source.start;
    auto next = keyframe.words.begin();
    std::uint64_t marks = 0;
    for (std::size_t i = 0; i < state.size() / kWordBytes; ++i, marks >>= 1U) {
        if (i % kGroupWords == 0) marks = *next++;
        if ((marks & 1U) != 0) std::memcpy(&state[i * kWordBytes], &*next++, kWordBytes);
    }
    restore(world, state);
}

void Keyframes::offer(const World& world, const WorldSource& world_source) {
    // One just after an edit spares a seek the building of two Worlds.
    const bool edited = std::exchange(edits_seen_, world_source.edits) != world_source.edits;
    if (!edited && world.now() % interval_ != 0) return;
    frames_.push_back(
        {world.now(), world_source.edits, changed_words(world.arena.used(), world_source.start)});
    bytes_ += bytes_of(frames_.back());
    while (bytes_ > room_ && frames_.size() > 1) {
        interval_ = std::min(2 * interval_, 2 * kMaxReplayTicks);
        std::erase_if(frames_, [&](const Keyframe& frame) { return frame.tick % interval_ != 0; });
        count_bytes();
    }
}

const Keyframe* Keyframes::before(int tick) const {
    const auto after = std::ranges::upper_bound(frames_, tick, {}, &Keyframe::tick);
    return after == frames_.begin() ? nullptr : &*std::prev(after);
}

void Keyframes::cut(int tick) {
    frames_.erase(std::ranges::upper_bound(frames_, tick, {}, &Keyframe::tick), frames_.end());
    edits_seen_ = frames_.empty() ? 0 : frames_.back().edits;
    count_bytes();
}

void Keyframes::count_bytes() {
    bytes_ = 0;
    for (const Keyframe& frame : frames_) bytes_ += bytes_of(frame);
}

}  // namespace earshot
