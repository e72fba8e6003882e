#pragma once

#include <optional>

#include "runtime/net/protocol.h"

namespace earshot {

/// On the server, after the tick that raised the event. Nothing for one that clients need not hear of.
std::optional<NetEvent> net_event_of(const World& world, const Event& event);
/// False for what that player's client has predicted.
bool is_unpredicted_for(int slot, const NetEvent& net_event);
/// On the client of `slot`: starts the flinch, blood or projectile, and adds the event with its sound. One
/// that does not fit the level or rules is passed over.
void apply_net_event(World& world, int slot, const NetEvent& net_event);

}  // namespace earshot
