#pragma once

#include <deque>

#include "runtime/net/protocol.h"

namespace earshot {

/// One client's commands on the server, which runs exactly one a tick however many arrive.
class CommandQueue {
public:
    /// Repeats and latecomers are ignored. False if the numbers leap further than any outage explains.
    bool add(const Input& input);
    /// The next command. With none waiting, the last one's movement, view and fire go on for a while.
    /// A tick that runs late finds that many commands more, which are no backlog and no cushion.
    SentCommand pop(int ticks_late = 0);

    /// The number of the last command taken.
    int applied() const { return applied_; }
    int waiting() const { return static_cast<int>(waiting_.size()); }

private:
    struct Numbered {
        int number = 0;
        SentCommand sent;
    };

    std::deque<Numbered> waiting_;
    SentCommand last_;
    int applied_ = 0;
    int newest_ = 0;
    int repeats_ = 0;
};

/// What a client's command does to its player as things stand. One that was made while waiting to spawn does
/// nothing once the player has: it would spoil the facing and end the shield.
Command effective_command(const Command& command, const Player& player);

}  // namespace earshot
