#pragma once

#include <functional>
#include <string>
#include <vector>

#include "assets/bake/studio/palette.h"
#include "formats/json/json.h"
#include "formats/model/rules.h"

namespace earshot::bake {

using Painter = std::function<Picture(Palette&)>;

struct PictureEntry {
    std::string path;  ///< Inside the pack.
    Painter paint;
};

/// The pictures of the pack and the names they go by. Listing them paints nothing.
struct Catalogue {
    std::vector<PictureEntry> entries;
    Json textures = Json::object();
    Json walls = Json::array();
    Json clips = Json::object();

    void add_texture(const std::string& name, Painter paint);
    void add_wall(const std::string& name, Painter paint);
    /// Adds the next frame of an owner such as "enemies/soldier", and returns its path.
    std::string add_frame(const std::string& owner, Painter paint);
    void add_clip(const std::string& name, const std::vector<std::string>& frames);
    /// Adds frames 0 up to `count` as a clip.
    void add_animation(const std::string& name, const std::string& owner, int count,
                       const std::function<Picture(int, Palette&)>& paint);

    /// The content of textures.json.
    Json index() const;
};

/// The pixels of a sprite of that size in the world.
Cell pixels_for(SpriteSize size, double pixels_a_cell);

// Each adds what it has a design for, in the shape that the rules give it.
void add_enemies(Catalogue& catalogue, const Rules& rules);
void add_weapons(Catalogue& catalogue);
void add_props(Catalogue& catalogue, const Rules& rules);
void add_effects(Catalogue& catalogue, const Rules& rules);
void add_walls(Catalogue& catalogue);
void add_doors(Catalogue& catalogue);
void add_backdrops(Catalogue& catalogue);

Catalogue whole_catalogue(const Rules& rules);

}  // namespace earshot::bake
