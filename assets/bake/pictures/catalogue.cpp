#include "assets/bake/pictures/catalogue.h"

namespace earshot::bake {

void Catalogue::add_texture(const std::string& name, Painter paint) {
    entries.push_back({"textures/" + name + ".png", std::move(paint)});
    textures.set(name, Json::string(entries.back().path));
}

void Catalogue::add_wall(const std::string& name, Painter paint) {
    entries.push_back({"textures/" + name + ".png", std::move(paint)});
    walls.items.push_back(Json::string(entries.back().path));
}

std::string Catalogue::add_frame(const std::string& owner, Painter paint) {
    const std::string folder = "sprites/" + owner + "/frames/";
    const auto number =
        std::ranges::count_if(entries, [&](const PictureEntry& art) { return art.path.starts_with(folder); });
    entries.push_back({folder + std::to_string(number) + ".png", std::move(paint)});
    return entries.back().path;
}

void Catalogue::add_clip(const std::string& name, const std::vector<std::string>& frames) {
    Json list = Json::array();
    for (const std::string& frame : frames) list.items.push_back(Json::string(frame));
    clips.set(name, std::move(list));
}

void Catalogue::add_animation(const std::string& name, const std::string& owner, int count,
                              const std::function<Picture(int, Palette&)>& paint) {
    std::vector<std::string> frames(count);
    for (int frame = 0; frame < count; ++frame)
        frames[frame] = add_frame(owner, std::bind_front(paint, frame));
    add_clip(name, frames);
}

Json Catalogue::index() const {
    return Json::object().set("textures", textures).set("walls", walls).set("clips", clips);
}

Cell pixels_for(SpriteSize size, double pixels_a_cell) {
    return cell_of(Vec2{size.width, size.height} * pixels_a_cell + Vec2{0.5, 0.5});
}

Catalogue whole_catalogue(const Rules& rules) {
    Catalogue catalogue;
    add_walls(catalogue);
    add_doors(catalogue);
    add_backdrops(catalogue);
    add_props(catalogue, rules);
    add_effects(catalogue, rules);
    add_enemies(catalogue, rules);
    add_weapons(catalogue);
    return catalogue;
}

}  // namespace earshot::bake
