#include "runtime/sim/use.h"

#include "runtime/core/maths.h"
#include "runtime/sim/outcome.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

constexpr std::array kUseProbes{0.6, 1.2};
constexpr double kReadingDistance = 1.3;
constexpr double kReadingCosine = 0.7;
/// From any point of its cell.
constexpr double kPageTooFar = kReadingDistance + 2;

/// From the reader to the middle of the page.
Vec2 offset_to_page(Vec2 reader, const Entity& page) {
    return centre_of(page.cell()) + corner_of(page.direction) * 0.5 - reader;
}

bool is_before_page(Vec2 reader, const Entity& page) {
    return dot(offset_to_page(reader, page), corner_of(page.direction)) < 0;
}

bool faces_page(Pose reader, const Entity& page) {
    if (distance_squared(reader.at, page.at) > kPageTooFar * kPageTooFar) [[likely]]
        return false;
    const Vec2 gap = offset_to_page(reader.at, page);
    return length(gap) <= kReadingDistance && is_before_page(reader.at, page) &&
           dot(unit(gap), heading(reader.theta)) >= kReadingCosine;
}

void show_page(World& world, int slot, int index, int ticks) {
    Player& player = world.players[slot];
    IntelState& page = world.intel[index];
    if (!page.read() || (!player.was_using && page.read_at != world.now())) {
        emit(world, {.kind = EventKind::IntelRead,
                     .who = player_actor(slot),
                     .at = player.pose.at,
                     .other = {ActorKind::Intel, index}});
    }
    if (!page.read()) {
        page.read_at = world.now();
        ++world.progress->intel_read;
    }
    player.intel = index;
    player.intel_ticks_left = ticks;
}

void use_wall(World& world, int slot, Cell cell) {
    const std::vector<Entity>& pages = world.setup->intel;
    const auto page = std::ranges::find_if(pages, [&](const Entity& one) {
        return one.cell() == cell && is_before_page(world.players[slot].pose.at, one);
    });
    if (page != pages.end()) show_page(world, slot, static_cast<int>(page - pages.begin()), kIntelTicks);
}

/// The notice stays up while use is held, but the event comes once a press.
void refuse_use(World& world, int slot, Notice notice, EventKind kind, Actor what) {
    Player& player = world.players[slot];
    if (!player.was_using || player.notice != notice)
        emit(world, {.kind = kind, .who = player_actor(slot), .at = player.pose.at, .other = what});
    show_notice(player, notice);
}

void use_door(World& world, int slot, int door) {
    const std::optional<KeyColour> key = key_for(world.terrain.doors()[door].tile);
    const DoorPhase phase = world.doors[door].phase;
    if (!key || world.players[slot].has_key(*key)) {
        open_door(world, door, player_actor(slot));
    } else if (phase == DoorPhase::Closed || phase == DoorPhase::Closing) {
        refuse_use(world, slot, key == KeyColour::Gold ? Notice::NeedsGoldKey : Notice::NeedsSilverKey,
                   EventKind::DoorLocked, {ActorKind::Door, door});
    }
}

void use_exit(World& world, int slot) {
    if (world.match) return;
    if (objectives_met(world)) {
        finish_level(world, player_actor(slot), world.players[slot].pose.at);
    } else {
        refuse_use(world, slot, Notice::ObjectivesUnmet, EventKind::ExitRefused, {});
    }
}

void use_cell(World& world, int slot, Cell cell) {
    const Tile tile = world.terrain.tile(cell);
    if (tile == Tile::Exit) {
        use_exit(world, slot);
    } else if (const int secret = world.terrain.hidden_secret_at(cell); secret >= 0) {
        push_secret(world, secret, slot);
    } else if (is_door(tile)) {
        use_door(world, slot, world.terrain.door_at(cell));
    } else {
        use_wall(world, slot, cell);
    }
}

}  // namespace

std::optional<Cell> used_cell(const Terrain& terrain, Pose pose) {
    const Vec2 ahead = heading(pose.theta);
    for (const double reach : kUseProbes) {
        const Cell cell = cell_of(pose.at + ahead * reach);
        if (terrain.tile(cell) != Tile::Floor) return cell;
    }
    return std::nullopt;
}

void read_intel(World& world, int slot) {
    const Player& player = world.players[slot];
    if (!player.alive()) return;
    for (int i = 0; i < count_of(world.intel); ++i) {
        if (world.intel[i].read() || !faces_page(player.pose, world.setup->intel[i])) continue;
        // The game's timer for it runs on this tick too.
        show_page(world, slot, i, kIntelTicks - 1);
        return;
    }
}

void run_use(World& world, int slot, bool use) {
    Player& player = world.players[slot];
    if (!player.alive()) return;
    if (const auto cell = use ? used_cell(world.terrain, player.pose) : std::nullopt)
        use_cell(world, slot, *cell);
    player.was_using = use;
}

}  // namespace earshot
