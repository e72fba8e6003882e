#pragma once

#include <deque>

#include "editor/play/recording.h"

namespace earshot {

/// Of one recording's edits. Each holds all of the level that lies between its first and last difference.
inline constexpr std::size_t kMaxEditBytes = std::size_t{64} << 20U;

// Of a tab's earlier recordings.
inline constexpr std::size_t kMaxRecordingsKept = 12;
inline constexpr std::size_t kMaxKeptRecordingBytes = std::size_t{256} << 20U;

std::size_t edit_bytes_of(const Recording& recording);
std::size_t memory_bytes_of(const Recording& recording);

/// Puts it first, and lets the oldest go while there are too many or they outgrow `room`.
void keep_recording(std::deque<Recording>& recordings, Recording recording,
                    std::size_t room = kMaxKeptRecordingBytes);

}  // namespace earshot
