#pragma once

#include <array>
#include <vector>

#include "runtime/sim/world.h"

namespace earshot {

struct WeaponClips {
    const Clip* loaded = nullptr;
    const Clip* out_of_ammo = nullptr;
    const Clip* reload = nullptr;
    const Clip* raise = nullptr;
    const Clip* lower = nullptr;
    const Clip* flight = nullptr;  ///< Of its projectile, as is the next.
    const Clip* burst = nullptr;
    double texel_size = 0;  ///< Of every frame in hand, as a share of the height of the game's view.
};

/// The pictures that one level needs, looked up once. Whatever its pack lacks is null.
struct LevelTextures {
    LevelTextures() = default;
    explicit LevelTextures(const Setup& setup);

    const Picture& or_placeholder(const Picture* picture) const { return picture ? *picture : placeholder; }

    std::array<const Picture*, kTileCount> tiles{};
    std::array<bool, kTileCount> see_through_tiles{};
    std::array<const Picture*, 2> keys{};  ///< By KeyColour.
    const Picture* sky = nullptr;
    const Picture* crosshair = nullptr;
    const Picture* damage = nullptr;
    const Picture* secret_mark = nullptr;
    const Picture* bullet_mark = nullptr;
    const Picture* intel = nullptr;
    const Clip* blood_puff = nullptr;
    const Clip* dust_puff = nullptr;
    std::vector<const Clip*> lamps;       ///< As the level's lamps.
    std::vector<const Picture*> pickups;  ///< As the rules' pickups.
    std::vector<WeaponClips> weapons;     ///< As the rules' weapons.
    Picture placeholder;
    Picture black;
};

/// A clip that goes round and round. Null for no clip.
const Picture* looping_frame(const Clip* clip, double seconds, double frame_seconds);

}  // namespace earshot
