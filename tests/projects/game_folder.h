#pragma once

#include <map>

#include "formats/files/data_folder.h"
#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"
#include "formats/rules_json/rules_json.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {

inline Rules two_chapter_rules() {
    Rules rules = load_rules({}).value();
    rules.campaign = {{{"FIRST", "Once."}, {"SECOND", "Twice."}},
                      {{"I", "LOW", "Down.", {"one.json", "two.json"}}, {"II", "HIGH", "", {"three.json"}}},
                      {{"LAST", "Done."}}};
    rules.benchmark_level = "one.json";
    return rules;
}

inline Level small_room(const std::string& name) {
    Level level = sketch({"##########", "#@......e#", "#.m.a....X", "##########"});
    level.settings.name = name;
    level.settings.map_file = name + ".txt";
    return level;
}

/// A repository whose assets folder has three levels in two chapters, and no pictures or sounds.
struct GameFolder {
    TempFolder root;
    Path assets = root / "assets";
    Path config = assets / "levels/config.json";

    GameFolder() {
        root.write(config, print_json(rules_to_json(two_chapter_rules()), {.indent = 4}));
        make_folder(assets / "maps").value();
        for (const char* name : {"one", "two", "three"}) write_level(small_room(name), level(name)).value();
    }
    Path level(const std::string& name) const { return assets / "levels" / (name + ".json"); }
    std::string config_text() const { return read_file(config).value(); }
    Rules rules() const { return load_rules(assets).value(); }
};

inline std::map<Path, std::string> files_under(const Path& folder) {
    std::map<Path, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
        files[entry.path().lexically_relative(folder)] = read_file(entry.path()).value_or("a folder");
    return files;
}

}  // namespace earshot
