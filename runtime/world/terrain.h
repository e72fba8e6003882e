#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "formats/model/level.h"

namespace earshot {

/// A door blocks its whole cell until it is this far open.
inline constexpr double kPassableOpenness = 0.8;
/// How many cells a secret slides.
inline constexpr int kSecretTravel = 2;

struct Door {
    Cell cell;
    Tile tile = Tile::Door;
    Axis passage = Axis::X;
    double openness = 0;  ///< From 0, shut, to 1.
    double previous_openness = 0;
};

enum class SecretPhase : std::uint8_t { Hidden, Sliding, Moved };

struct Secret {
    Cell cell;  ///< Where it starts.
    Cell direction;
    Tile tile = Tile::Concrete;
    bool sound = false;  ///< False for one that the game would refuse, which never moves.
    SecretPhase phase = SecretPhase::Hidden;
    double slide = 0;  ///< In cells, from 0 to kSecretTravel.
    double previous_slide = 0;
};

/// The map as it stands at one moment: walls, doors and secrets. Any level makes one, however broken.
/// For a what-if, copy it and set the copy's doors.
class Terrain {
public:
    Terrain() = default;
    /// Doors are shut and secrets hidden.
    explicit Terrain(const Level& level);

    Cell size() const { return cells_.size(); }
    bool contains(Cell cell) const { return cells_.contains(cell); }

    /// The one test behind movement, sight, noise, projectiles and blasts.
    bool blocked(Cell cell) const { return (bits(cell) & kBlocked) != 0; }
    bool blocked(Vec2 at) const { return blocked(cell_of(at)); }
    /// Outside the map is concrete. A sliding secret leaves its cells as floor, and where it stops is wall.
    Tile tile(Cell cell) const { return static_cast<Tile>(bits(cell) & kTileBits); }
    /// Whether it is one of the three cells of a sliding secret.
    bool sliding(Cell cell) const { return (bits(cell) & kSliding) != 0; }
    /// Floor with nothing sliding over it.
    bool empty(Cell cell) const { return (bits(cell) & ~kNearDoor) == 0; }
    /// False only if neither the cell nor any of the eight round it is a door.
    bool near_door(Cell cell) const { return (bits(cell) & kNearDoor) != 0; }

    /// Line by line, as on screen.
    std::span<const Door> doors() const { return doors_; }
    /// In the level's order.
    std::span<const Secret> secrets() const { return secrets_; }
    /// An index, or -1.
    int door_at(Cell cell) const;
    /// The index of the sound secret that is still hidden there, or -1.
    int hidden_secret_at(Cell cell) const;

    void set_door(int index, double openness, double previous_openness);
    void force_door(int index, bool open) { set_door(index, open ? 1 : 0, open ? 1 : 0); }
    void force_doors(bool open);
    /// Secrets may share the cells behind them: one slides through, or onto, another that has come to rest.
    void set_secret(int index, SecretPhase phase, double slide, double previous_slide);

private:
    using Bits = std::uint16_t;
    static constexpr Bits kTileBits = 255;
    static constexpr Bits kBlocked = 256;
    static constexpr Bits kSliding = 512;
    static constexpr Bits kHiddenSecret = 1024;
    static constexpr Bits kNearDoor = 2048;
    static constexpr Bits kOutside = kBlocked | kNearDoor | static_cast<Bits>(Tile::Concrete);

    Bits bits(Cell cell) const { return cells_.value_or(cell, kOutside); }
    void paint(const Secret& secret);

    Grid<Bits> cells_;
    std::vector<Door> doors_;
    std::vector<Secret> secrets_;
};

}  // namespace earshot
