#include "runtime/audio/event_sounds.h"

#include "runtime/audio/gains.h"

namespace earshot {
namespace {

/// A number that is the same for all the sounds of one enemy, door or weapon, and 0 for the rest.
std::uint32_t owner_of(const Event& event) {
    const auto owner = [&](int index) {
        return static_cast<std::uint32_t>(event.who.kind) << 24U | static_cast<std::uint32_t>(index);
    };
    if (is_weapon_event(event.kind)) return owner(event.who.index * kMaxWeapons + event.subject);
    const bool has_voice = event.who.kind == ActorKind::Enemy || event.who.kind == ActorKind::Door;
    return has_voice ? owner(event.who.index) : 0;
}

}  // namespace

Cue cue_of(const World& world, const Event& event, int slot) {
    if (event.who == Actor{ActorKind::Player, slot} && event.kind != EventKind::Burst) {
        return {.owner = owner_of(event)};
    }
    return {event.at, is_muffled(world.terrain, world.players[slot].pose.at, event.at), owner_of(event)};
}

void play_event_sounds(Mixer& mixer, const World& world, int slot) {
    for (const Event& event : world.events) {
        if (!event.sound.empty()) mixer.play(event.sound, cue_of(world, event, slot));
    }
}

}  // namespace earshot
