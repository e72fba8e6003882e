#pragma once

#include <optional>

#include "runtime/net/protocol.h"

namespace earshot {

/// On the server, after the tick that raised the event. Nothing for one that clients need not hear of.
std::optional<Tiding> tiding_of(const World& world, const Event& event);
/// False for what that player's client has predicted.
bool is_news_to(int slot, const Tiding& tiding);
/// On the client of `slot`: starts the flinch, blood or projectile, and adds the event with its sound. One
/// that does not fit the level or rules is passed over.
void show_tiding(World& world, int slot, const Tiding& tiding);

}  // namespace earshot
