#pragma once

#include "assets/bake/studio/model.h"

// Weapons in metres, with the top of the grip at the origin and the muzzle towards +z. The same models are
// seen in hand, on the floor and in the hands of enemies.

namespace earshot::bake {

/// The moving parts, each from 0 at rest to 1.
struct Action {
    double cycle = 0;  ///< The slide or pump drawn back, the barrels or chain moved on by one, the coils hot.
    double open = 0;   ///< The magazine drawn out or the breech broken.
    bool empty = false;
};

void sculpt_pistol(const Sculptor& gun, const Action& action);
void sculpt_minigun(const Sculptor& gun, const Action& action);
void sculpt_pump_gun(const Sculptor& gun, const Action& action);
void sculpt_double_barrel(const Sculptor& gun, const Action& action);
void sculpt_chainsaw(const Sculptor& gun, const Action& action);
void sculpt_launcher(const Sculptor& gun, const Action& action);
void sculpt_plasma_rifle(const Sculptor& gun, const Action& action);
/// The soldier's rifle, which the player never holds.
void sculpt_carbine(const Sculptor& gun);

/// The frame of a double barrel's front half, which drops about the hinge.
Sculptor broken_barrels(const Sculptor& gun, double open);
/// Lies along z from the origin.
void sculpt_shell(const Sculptor& shell);
void sculpt_rocket(const Sculptor& rocket);

}  // namespace earshot::bake
