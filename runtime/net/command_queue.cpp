#include "runtime/net/command_queue.h"

#include <algorithm>

namespace earshot {
namespace {

constexpr int kMaxQueued = 32;
/// With more than this waiting the player would lag, so all but the cushion go.
constexpr int kMaxBacklog = 8;
/// Gathered before the first is taken, so that a command may be a tick late and nothing is repeated.
constexpr int kCushion = 2;
constexpr int kMaxRepeats = kTicksPerSecond;
constexpr int kMaxLeap = 60 * kTicksPerSecond;

}  // namespace

bool CommandQueue::add(const Input& input) {
    if (input.newest - newest_ > kMaxLeap) return false;
    newest_ = std::max(newest_, input.newest);
    int number = input.newest - static_cast<int>(input.commands.size());
    for (const SentCommand& sent : input.commands) {
        const auto place = std::ranges::lower_bound(waiting_, ++number, {}, &Numbered::number);
        if (number > applied_ && (place == waiting_.end() || place->number != number))
            waiting_.insert(place, {number, sent});
    }
    while (waiting() > kMaxQueued) waiting_.pop_front();
    return true;
}

SentCommand CommandQueue::pop(int ticks_late) {
    const int cushion = kCushion + ticks_late;
    if (waiting() > kMaxBacklog + ticks_late) waiting_.erase(waiting_.begin(), waiting_.end() - cushion);
    if (waiting() >= (applied_ == 0 ? cushion : 1)) {
        applied_ = waiting_.front().number;
        last_ = waiting_.front().sent;
        waiting_.pop_front();
        repeats_ = 0;
    } else if (repeats_ < kMaxRepeats) {
        const Command& held = last_.command;
        last_ = {{.forward = held.forward, .strafe = held.strafe, .view = held.view, .fire = held.fire},
                 last_.shown + 1};
        ++repeats_;
    } else {
        last_.command = {};
    }
    return last_;
}

Command effective_command(const Command& command, const Player& player) {
    return command.view || !player.alive() ? command : Command{};
}

}  // namespace earshot
