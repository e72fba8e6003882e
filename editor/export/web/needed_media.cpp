#include "editor/export/web/needed_media.h"

#include <set>

#include "runtime/player/campaign/game.h"
#include "runtime/render/level_textures.h"

// The runtime is asked which pictures it would take, so that their names are spelled in one place.

namespace earshot {
namespace {

struct MediaNeeds {
    std::set<const Picture*> pictures;
    std::set<const Clip*> clips;
    std::set<std::string> sounds{kFixedSounds.begin(), kFixedSounds.end()};
};

void need_enemy(MediaNeeds& needs, const EnemyRules& rules, const FigureClips& figure) {
    for (const auto& views : figure.clips) needs.clips.insert(views.begin(), views.end());
    needs.sounds.insert({rules.sounds.attack, rules.sounds.alert, rules.sounds.pain, rules.sounds.death});
}

void need_weapon(MediaNeeds& needs, const WeaponRules& rules, const WeaponClips& clips) {
    needs.clips.insert(
        {clips.loaded, clips.out_of_ammo, clips.reload, clips.raise, clips.lower, clips.flight, clips.burst});
    needs.sounds.insert({rules.sound, rules.hit_sound, rules.raise_sound, rules.reload_sound});
    if (rules.projectile) needs.sounds.insert(rules.projectile->burst_sound);
}

void need_level(MediaNeeds& needs, const Level& level, const World& world) {
    const Rules& rules = world.rules();
    const LevelTextures level_textures(*world.setup);
    needs.pictures.insert({level_textures.sky, level_textures.crosshair, level_textures.damage,
                           level_textures.secret_mark, level_textures.bullet_mark, level_textures.intel});
    needs.pictures.insert(level_textures.keys.begin(), level_textures.keys.end());
    needs.clips.insert({level_textures.blood_puff, level_textures.dust_puff});
    needs.clips.insert(level_textures.lamps.begin(), level_textures.lamps.end());
    for (const Tile tile : std::set(level.tiles.values().begin(), level.tiles.values().end()))
        needs.pictures.insert(level_textures.tiles[static_cast<std::size_t>(tile)]);

    for (const Entity& enemy : level.enemies()) {
        const int type = index_named(rules.enemies, enemy.type);
        if (type >= 0) need_enemy(needs, rules.enemies[type], world.setup->enemy_clips[type]);
    }
    // These include every drop, whether or not this seed rolled it.
    std::set<std::string> found_weapons;
    for (const Pickup& pickup : world.pickups) {
        if (pickup.type < 0) continue;
        needs.pictures.insert(level_textures.pickups[pickup.type]);
        found_weapons.insert(rules.pickups[pickup.type].weapon);
    }
    for (std::size_t i = 0; i < rules.weapons.size(); ++i) {
        if (world.players[0].loadout.owned[i] || found_weapons.contains(rules.weapons[i].name))
            need_weapon(needs, rules.weapons[i], level_textures.weapons[i]);
    }
}

}  // namespace

void keep_needed_media(WebPack& pack) {
    const auto all = std::make_shared<const AssetPack>(pack.pictures);
    const StartOptions start{.loadout = loadout_with(pack.playlist.rules, pack.playlist.weapons),
                             .pictures = all};
    MediaNeeds needs;
    for (const PlaylistStage& stage : pack.playlist.stages) {
        need_level(needs, stage.level, start_world(stage.level, pack.playlist.rules, start));
        if (!stage.story.empty()) needs.pictures.insert(all->texture(kStoryBackdrop));
    }
    if (!pack.playlist.ending.empty()) needs.pictures.insert(all->texture(kEndingBackdrop));

    // A wall's place in the list is its id.
    const auto blank = std::make_shared<const Picture>(Cell{1, 1});
    for (SharedPicture& wall : pack.pictures.walls) {
        if (!needs.pictures.contains(wall.get())) wall = blank;
    }
    std::erase_if(pack.pictures.textures,
                  [&](const auto& texture) { return !needs.pictures.contains(texture.second.get()); });
    std::erase_if(pack.pictures.clips,
                  [&](const auto& clip) { return !needs.clips.contains(all->clip(clip.first)); });
    std::erase_if(pack.sounds.sounds, [&](const auto& sound) { return !needs.sounds.contains(sound.first); });
}

}  // namespace earshot
