#pragma once

#include "editor/project/picture_list.h"
#include "editor/project/project_checks.h"
#include "formats/media/picture_file.h"
#include "tests/projects/game_folder.h"

namespace earshot {

inline constexpr Colour kRedPixel = rgba(200, 0, 0);

inline std::string dot_png(Colour colour) {
    return encode_png(Picture({2, 2}, colour));
}

/// Makes it a whole game, in which every picture is one small file.
inline void give_dot_pictures(const GameFolder& game) {
    Json list = read_picture_list({builtin_pack_folder()}).value();
    std::erase_if(list.find("clips")->items, [](const Json& clip) { return clip.key.contains('@'); });
    for (Json& section : list.items) {
        for (Json& entry : section.items) {
            entry.text = "dot.png";
            if (!entry.items.empty()) entry.items = {Json::string("dot.png")};
        }
    }
    game.root.write("assets/textures.json", print_json(list, {.one_line_from = 2}));
    game.root.write("assets/dot.png", encode_png(Picture({2, 2}, rgba(100, 100, 100, 200))));
}

inline std::vector<std::string> errors_of_project(const Path& folder) {
    std::vector<std::string> errors;
    for (const FileProblems& file : check_project(folder, load_rules(folder).value())) {
        for (const Problem& problem : file.problems) {
            if (problem.severity == Severity::Error) errors.push_back(problem.message);
        }
    }
    return errors;
}

}  // namespace earshot
