#pragma once

namespace earshot {

/// Rises with each release in which the same commands can give another state or hash. Replays and batches
/// store it. Release 0.1 had version 1.
inline constexpr int kSimulationVersion = 2;

}  // namespace earshot
