#pragma once

#include <cstdint>
#include <vector>

#include "formats/model/bytes.h"
#include "runtime/core/clock.h"
#include "runtime/sim/command.h"

namespace earshot {

/// Six hours.
inline constexpr int kMaxReplayTicks = 6 * 60 * 60 * kTicksPerSecond;

/// One player's commands, at 8 bytes a tick and 16 more when the view turns. What a tick ignores is not kept:
/// the size of an axis, a weapon that no rules can have, a view or place that is not finite.
class CommandLog {
public:
    bool operator==(const CommandLog&) const = default;

    int size() const { return static_cast<int>(entries_.size()); }
    /// The command that takes a World from tick `index` to the next.
    Command operator[](int index) const;
    void push_back(const Command& command);
    /// Keeps the first `count`, which is at most `size()`.
    void truncate(int count);
    std::size_t memory_bytes() const;

    void write(ByteWriter& out) const;
    static CommandLog read(ByteReader& in);

private:
    struct Entry {
        std::uint32_t switches;
        std::uint32_t first_figure;

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> entries_;
    std::vector<double> figures_;  ///< A view's two, then a place's two.
};

}  // namespace earshot
