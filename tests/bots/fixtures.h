#pragma once

#include <gmock/gmock.h>

#include "editor/playtest/runs/batch.h"
#include "formats/project/project_folder.h"
#include "runtime/sim/loadout.h"
#include "tests/support/sketch.h"

namespace earshot {

inline PreparedLevel prepared_on(Level level, const PlaytestSettings& settings = {}) {
    return prepare_level(std::move(level), pack_rules(), nullptr, settings).value();
}

inline RunRecord one_run(Level level, const PlaytestSettings& settings = {}, std::uint64_t seed = 1) {
    return play_run(prepared_on(std::move(level), settings), seed)->runs.front();
}

/// One weapon and no other.
inline Loadout only(std::string_view weapon, std::optional<Gun> gun = {}) {
    const int index = index_named(pack_rules().weapons, weapon);
    Loadout loadout;
    give_weapon(loadout, pack_rules(), index);
    loadout.guns[index] = gun.value_or(loadout.guns[index]);
    return loadout;
}

/// Two rooms and a fight that a bot on Hard may lose, with a secret room that a careful one leaves alone.
inline Level skirmish() {
    return with_objective(
        sketch({"###############", "#@..#......e..#", "#.a.D....e..d.X", "#...#.....e...#", "##v############",
                "#...###########", "#m..###########", "#...###########", "###############"}),
        kKillAll);
}

}  // namespace earshot
