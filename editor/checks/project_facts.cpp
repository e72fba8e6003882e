#include "editor/checks/project_facts.h"

#include <algorithm>
#include <utility>

#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"
#include "runtime/sim/loadout.h"

namespace earshot {
namespace {

std::vector<Path> files_in(const Path& folder, std::string_view ending) {
    std::vector<Path> files;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, failure), end;
         !failure && entry != end; entry.increment(failure)) {
        if (entry->path().extension() == ending) files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

bool is_numbered(const Path& file) {
    const std::string name = file.filename().string();
    return !name.empty() && name.front() >= '0' && name.front() <= '9';
}

std::vector<Path> earlier_levels(const CheckInput& input) {
    std::vector<Path> earlier;
    if (!input.project.empty()) {
        for (const std::string& name : input.rules.campaign.levels()) {
            if (Path(name).stem() == input.file.stem()) return earlier;
            earlier.push_back(listed_level_file(input.project, name));
        }
        earlier.clear();
    }
    if (!is_numbered(input.file)) return earlier;
    for (const Path& file : files_in(input.file.parent_path(), kNativeEnding)) {
        if (is_numbered(file) && file.filename() < input.file.filename()) earlier.push_back(file);
    }
    return earlier;
}

WeaponSet carried_weapons(const CheckInput& input) {
    WeaponSet weapons = starting_weapons(input.rules);
    for (const Path& file : earlier_levels(input)) {
        const auto loaded = read_level(file);
        if (!loaded) return weapons.set();
        weapons |= placed_supplies(loaded->level, input.rules).weapons;
    }
    return weapons;
}

std::set<std::string> maps_of_campaign(const CheckInput& input, const std::string& listed_name) {
    std::vector<std::string> names = input.rules.campaign.levels();
    names.push_back(input.rules.benchmark_level);
    std::set<std::string> maps;
    for (const std::string& name : names) {
        if (name != listed_name) maps.insert(map_named_by(input.project / "levels" / name));
    }
    maps.erase("");
    return maps;
}

}  // namespace

ProjectFacts read_project_facts(const CheckInput& input) {
    ProjectFacts facts;
    if (!input.file.empty()) facts.listed_name = input.file.stem().string() + ".json";
    facts.carried = carried_weapons(input);
    if (input.project.empty()) return facts;
    facts.campaign_maps = maps_of_campaign(input, facts.listed_name);
    facts.tracks.emplace();
    for (const Path& track : files_in(input.project / "music", ".mp3"))
        facts.tracks->insert(track.stem().string());
    return facts;
}

Loadout campaign_loadout(const CheckInput& input) {
    const WeaponSet carried = carried_weapons(input);
    Loadout loadout = starting_loadout(input.rules);
    for (int i = 0; std::cmp_less(i, input.rules.weapons.size()); ++i) {
        if (carried[i]) give_weapon(loadout, input.rules, i);
    }
    return loadout;
}

}  // namespace earshot
