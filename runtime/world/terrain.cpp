#include "runtime/world/terrain.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace earshot {
namespace {

bool can_slide(const Tiles& tiles, Cell cell, Cell direction) {
    if (!tiles.contains(cell) || !is_wall(tiles[cell])) return false;
    if (std::ranges::find(kSides, direction) == kSides.end()) return false;
    return tile_at(tiles, cell + direction) == Tile::Floor &&
           tile_at(tiles, cell + direction * kSecretTravel) == Tile::Floor;
}

std::pair<int, int> reading_order(Cell cell) {
    return {cell.y, cell.x};
}

}  // namespace

Terrain::Terrain(const Level& level) : cells_(level.tiles.size()) {
    const Tiles& tiles = level.tiles;
    for_each_cell(tiles.bounds(), [&](Cell cell) {
        const Tile tile = tiles[cell];
        if (tile != Tile::Floor) cells_[cell] = kBlocked | static_cast<Bits>(tile);
        if (is_door(tile)) doors_.push_back({cell, tile, likely_door_passage(tiles, cell)});
    });
    for (const Door& door : doors_) {
        for_each_cell(intersection({door.cell - Cell{1, 1}, door.cell + Cell{2, 2}}, tiles.bounds()),
                      [this](Cell cell) { cells_[cell] |= kNearDoor; });
    }
    secrets_.reserve(level.secrets().size());
    for (const Entity& entity : level.secrets()) {
        const Cell cell = entity.cell();
        const bool sound = can_slide(tiles, cell, entity.direction) && (bits(cell) & kHiddenSecret) == 0;
        secrets_.push_back({cell, entity.direction, tile_at(tiles, cell), sound});
        if (sound) paint(secrets_.back());
    }
}

int Terrain::door_at(Cell cell) const {
    if (!is_door(tile(cell))) return -1;
    const auto order = [](const Door& door) { return reading_order(door.cell); };
    return static_cast<int>(std::ranges::lower_bound(doors_, reading_order(cell), {}, order) -
                            doors_.begin());
}

int Terrain::hidden_secret_at(Cell cell) const {
    if ((bits(cell) & kHiddenSecret) == 0) return -1;
    const auto here = [cell](const Secret& secret) { return secret.sound && secret.cell == cell; };
    return static_cast<int>(std::ranges::find_if(secrets_, here) - secrets_.begin());
}

void Terrain::set_door(int index, double openness, double previous_openness) {
    Door& door = doors_[index];
    door.openness = openness;
    door.previous_openness = previous_openness;
    cells_[door.cell] = kNearDoor | static_cast<Bits>(door.tile);
    if (openness < kPassableOpenness) cells_[door.cell] |= kBlocked;
}

void Terrain::force_doors(bool open) {
    for (int i = 0; std::cmp_less(i, doors_.size()); ++i) force_door(i, open);
}

void Terrain::set_secret(int index, SecretPhase phase, double slide, double previous_slide) {
    Secret& secret = secrets_[index];
    if (!secret.sound) return;
    secret.slide = slide;
    secret.previous_slide = previous_slide;
    if (std::exchange(secret.phase, phase) == phase) return;
    for (int along = 0; along <= kSecretTravel; ++along)
        cells_[secret.cell + secret.direction * along] &= kNearDoor;
    paint(secret);
    for (const Secret& other : secrets_) {
        if (other.phase != SecretPhase::Hidden) paint(other);
    }
}

void Terrain::paint(const Secret& secret) {
    const auto cell = [&](int along) -> Bits& { return cells_[secret.cell + secret.direction * along]; };
    const int wall = kBlocked | static_cast<int>(secret.tile);
    switch (secret.phase) {
    case SecretPhase::Hidden:
        cell(0) = static_cast<Bits>(wall | kHiddenSecret | (cell(0) & kNearDoor));
        break;
    case SecretPhase::Moved:
        cell(kSecretTravel) = static_cast<Bits>(wall | (cell(kSecretTravel) & (kSliding | kNearDoor)));
        break;
    case SecretPhase::Sliding:
        for (int along = 0; along <= kSecretTravel; ++along) cell(along) |= kBlocked | kSliding;
        break;
    }
}

}  // namespace earshot
