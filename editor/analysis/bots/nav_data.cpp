#include "editor/analysis/bots/nav_data.h"

#include <algorithm>

#include "editor/analysis/bots/bot.h"
#include "editor/analysis/solver/secret_risks.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

/// How far down a figure's solid part its chest and its chin are.
constexpr double kChestShare = 0.3;
constexpr double kChinShare = 0.14;

BodyShape body_shape_of(const FigureClips& clips, SpriteSize size) {
    const Clip* clip = clips.of(FigureClip::Walk, 0);
    const SolidRows rows = clip ? solid_rows(*clip->front()) : SolidRows{};
    if (rows.bottom == 0)
        return {size.height * (1 - kChestShare), size.height * (1 - kChinShare), size.width / 2};
    const Picture& picture = *clip->front();
    const auto height = [&](double share) {
        return size.height * (1 - between(rows.top, rows.bottom, share) / picture.size().y);
    };
    const auto solid = static_cast<double>(std::ranges::count_if(picture.values(), is_solid));
    const double mean_width = solid / (rows.bottom - rows.top) / picture.size().x;
    return {height(kChestShare), height(kChinShare), size.width * mean_width / 2};
}

/// With every secret where it began.
Level level_of(const World& world) {
    const Terrain& terrain = world.terrain;
    Level level{.settings = {.objectives = world.setup->settings.objectives}, .tiles = Tiles(terrain.size())};
    for_each_cell(level.tiles.bounds(), [&](Cell cell) { level.tiles[cell] = terrain.tile(cell); });
    level.entities.add(EntityKind::Player, {});
    for (const Entity& lamp : world.setup->lamps) level.entities.add(EntityKind::Lamp, lamp);
    for (const Secret& secret : terrain.secrets()) {
        level.entities.add(EntityKind::Secret, {.at = centre_of(secret.cell), .direction = secret.direction});
        if (!secret.sound) continue;
        level.tiles[secret.cell] = secret.tile;
        level.tiles[resting_cell(secret)] = Tile::Floor;
    }
    for (const Enemy& enemy : world.enemies) {
        if (enemy.standing())
            level.entities.add(EntityKind::Enemy, {.type = world.rules_of(enemy).name,
                                                   .at = enemy.pose.at,
                                                   .target = enemy.target,
                                                   .patrol_radius = enemy.patrol_radius});
    }
    for (const Pickup& pickup : world.pickups) {
        if (pickup.phase == PickupPhase::Lying)
            level.entities.add(EntityKind::Pickup,
                               {.type = world.rules().pickups[pickup.type].name, .at = pickup.at});
    }
    return level;
}

}  // namespace

NavData::NavData(const World& world, const Level& level, LampPassing unsticking)
    : ground(level, world.rules(), unsticking),
      rooms(find_rooms(level.tiles)),
      risky(risky_secrets(level, world.rules(), ground)),
      player_shape(body_shape_of(world.setup->player_clips, world.rules().player.figure)),
      body_radius(world.rules().player.radius()),
      lamp_reach(body_radius + world.rules().lamp.radius) {
    for_each_cell(level.tiles.bounds(), [&](Cell cell) {
        if (level.tiles[cell] == Tile::Exit && !exit) exit = cell;
        if (const auto key = key_for(level.tiles[cell])) locks[static_cast<std::size_t>(*key)] = true;
    });
    enemy_shapes.reserve(world.rules().enemies.size());
    for (std::size_t type = 0; type < world.rules().enemies.size(); ++type)
        enemy_shapes.push_back(
            body_shape_of(world.setup->enemy_clips[type], world.rules().enemies[type].size));
    player_shape.half_width = body_radius;
    index_lamps(level);
}

void NavData::update(const Level& level, const Rules& rules) {
    ground = Ground(level, rules, LampPassing::Walking);
    if (!exit) exit = first_tile(level.tiles, Tile::Exit);
    index_lamps(level);
    ++revision;
}

void NavData::index_lamps(const Level& level) {
    lamps.clear();
    first_lamp = Grid<int>(level.tiles.size(), -1);
    for (const Entity& lamp : level.lamps()) {
        if (!first_lamp.contains(lamp.cell())) continue;
        lamps.push_back({lamp.at, first_lamp[lamp.cell()]});
        first_lamp[lamp.cell()] = static_cast<int>(lamps.size()) - 1;
    }
}

bool NavData::in_lamp(Vec2 at) const {
    bool inside = false;
    for_each_lamp_near(at, lamp_reach,
                       [&](Vec2 lamp) { inside = inside || distance(lamp, at) < lamp_reach; });
    return inside;
}

std::shared_ptr<const NavData> make_nav_data(const World& world, LampPassing unsticking) {
    return std::make_shared<const NavData>(world, level_of(world), unsticking);
}

Level level_as_it_stands(const World& world, int slot) {
    Level level = level_of(world);
    const Player& player = world.players[slot];
    level.entities.of(EntityKind::Player).front().at = player.pose.at;
    for (Tile& tile : level.tiles.values()) {
        if (const auto key = key_for(tile); key && player.has_key(*key)) tile = Tile::Door;
    }
    return level;
}

}  // namespace earshot
