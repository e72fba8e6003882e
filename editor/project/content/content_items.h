#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "editor/document/tools/catalogue.h"
#include "editor/project/content/type_edits.h"
#include "editor/project/project.h"

// What the Content window lists, and the pictures and sounds of each.

namespace earshot {

/// It starts with the kinds of TypeKind, in their order.
enum class ContentKind : std::uint8_t { Enemy, Weapon, Pickup, Lamp, Difficulty, Wall, Sound, Track, Other };
inline constexpr std::array kContentHeadings{"Enemies", "Weapons", "Pickups", "Lamps", "Difficulties",
                                             "Walls",   "Sounds",  "Music",   "Other"};

struct ContentItem {
    ContentKind kind = ContentKind::Enemy;
    std::string name;         ///< Empty for a wall or a door, whose name may change.
    Tile tile = Tile::Floor;  ///< Of a wall or a door.

    bool operator==(const ContentItem&) const = default;
    std::optional<TypeId> type() const;
};

/// A place for a file.
struct MediaSlot {
    enum class Kind : std::uint8_t { Wall, Texture, Frames, Sound, Track };

    Kind kind = Kind::Texture;
    std::string name;
    std::string label;
    Tile wall = Tile::Floor;
    std::string folder;      ///< For a clip's new frames.
    bool has_views = false;  ///< The game turns it, so it may have eight.

    bool operator==(const MediaSlot&) const = default;
    bool is_audio() const { return kind == Kind::Sound || kind == Kind::Track; }
};

/// `tracks` are named by open levels, and are listed whether or not they have a file.
std::vector<ContentItem> content_items(const Project& project, ContentKind kind,
                                       std::span<const std::string> tracks = {});
std::string title_of(const ContentItem& item, const Rules& rules);
std::vector<MediaSlot> slots_of(const ContentItem& item, const Project& project);
/// From the front. None for a sound, or if it has no picture.
Clip frames_of(const MediaSlot& slot, const AssetPack& pictures);
/// "4 frames, 8 views, 212 × 128".
std::string describe(const MediaSlot& slot, const Project& project);
/// Those that an enemy or a weapon plays.
std::vector<std::string> sounds_played_by(const Rules& rules, const TypeId& type);
/// The enemies and weapons that play the sound.
std::vector<std::string> users_of_sound(const Rules& rules, const std::string& sound);

/// What the palette offers for it; for a weapon, its pickup.
std::optional<Material> material_of(const ContentItem& item, const Rules& rules);
std::optional<ContentItem> content_item_of(const Material& material);

}  // namespace earshot
