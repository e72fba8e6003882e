#include "runtime/net/shot_log.h"

#include "runtime/sim/fighters.h"
#include "runtime/sim/systems.h"

namespace earshot {

// Targets are noted ahead of the tick, since one whom it kills has no rewound place after it.
void ShotLog::before_tick(const World& world, std::span<const Command> commands) {
    for (int slot = 0; slot < count_of(commands); ++slot) {
        if (!commands[slot].fire) continue;
        LoggedShot& shot = aimed_[slot];
        shot = {.tick = world.now() + 1,
                .shooter = slot,
                .from = world.players[slot].pose,
                .rewind = commands[slot].rewind};
        for (int other = 0; other < kMaxPlayers; ++other) {
            const std::optional<Vec2> rewound = rewound_place(world, other, shot.rewind - 1);
            if (other != slot && rewound) shot.targets[other] = {*rewound, world.players[other].pose.at};
        }
    }
}

void ShotLog::after_tick(const World& world) {
    for (const Event& event : world.events) {
        const bool shot_or_wound = event.kind == EventKind::Fired || event.kind == EventKind::PlayerHurt;
        if (!shot_or_wound || world.rules().weapons[event.subject].projectile) continue;
        if (event.kind == EventKind::Fired) {
            if (shots_.size() == kKept) shots_.pop_front();
            shots_.push_back(aimed_[event.who.index]);
            shots_.back().weapon = event.subject;
        } else if (!shots_.empty() && shots_.back().targets[event.who.index]) {
            shots_.back().targets[event.who.index]->hit = true;
        }
    }
}

}  // namespace earshot
