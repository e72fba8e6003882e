#include "editor/play/recording_memory.h"

#include <span>
#include <utility>

namespace earshot {

std::size_t edit_bytes_of(const Recording& recording) {
    std::size_t bytes = 0;
    for (const ReplayEdit& edit : recording.replay.edits) {
        bytes += edit.middle.size();
        // Each origin has its serial in the edit's id map.
        for (const std::vector<int>& origins : edit.entity_origins.origins)
            bytes += 2 * std::span(origins).size_bytes();
    }
    return bytes;
}

std::size_t memory_bytes_of(const Recording& recording) {
    const Replay& replay = recording.replay;
    return replay.bundle->size() + replay.commands.memory_bytes() + replay.track.frame_bytes().size() +
           edit_bytes_of(recording);
}

void keep_recording(std::deque<Recording>& recordings, Recording recording, std::size_t room) {
    if (recording.replay.ticks() == 0) return;
    std::erase_if(recordings, [](const Recording& kept) { return kept.borrowed; });
    recordings.push_front(std::move(recording));
    std::size_t bytes = 0;
    for (const Recording& kept : recordings) bytes += memory_bytes_of(kept);
    for (; recordings.size() > (bytes > room ? 1 : kMaxRecordingsKept); recordings.pop_back())
        bytes -= memory_bytes_of(recordings.back());
}

}  // namespace earshot
