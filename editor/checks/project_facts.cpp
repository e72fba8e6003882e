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

/// Nothing if an earlier level cannot be read.
std::optional<WeaponSet> carried_weapons(const CheckInput& input, LevelNotes& notes) {
    WeaponSet weapons = starting_weapons(input.rules);
    for (const Path& file : earlier_levels(input)) {
        if (!notes.weapons.contains(file)) {
            const auto loaded = read_level(file);
            notes.weapons[file] =
                loaded ? std::optional(placed_supplies(loaded->level, input.rules).weapons) : std::nullopt;
        }
        if (!notes.weapons[file]) return std::nullopt;
        weapons |= *notes.weapons[file];
    }
    return weapons;
}

std::set<std::string> maps_of_campaign(const CheckInput& input, const std::string& listed_name,
                                       LevelNotes& notes) {
    std::vector<std::string> names = input.rules.campaign.levels();
    names.push_back(input.rules.benchmark_level);
    std::set<std::string> maps;
    for (const std::string& name : names) {
        if (name == listed_name) continue;
        const Path file = input.project / "levels" / name;
        if (!notes.maps.contains(file)) notes.maps[file] = map_named_by(file);
        maps.insert(notes.maps[file]);
    }
    maps.erase("");
    return maps;
}

}  // namespace

ProjectFacts read_project_facts(const CheckInput& input) {
    LevelNotes notes;
    return read_project_facts(input, notes);
}

ProjectFacts read_project_facts(const CheckInput& input, LevelNotes& notes) {
    ProjectFacts facts;
    if (!input.file.empty()) facts.listed_name = input.file.stem().string() + ".json";
    const std::optional<WeaponSet> carried = carried_weapons(input, notes);
    facts.carried = carried.value_or(WeaponSet().set());
    facts.carried_is_known = carried.has_value();
    facts.files = read_file_facts(input, notes.map_users);
    if (input.project.empty()) return facts;
    facts.campaign_maps = maps_of_campaign(input, facts.listed_name, notes);
    facts.tracks.emplace();
    for (const Path& track : files_in(input.project / "music", ".mp3"))
        facts.tracks->insert(track.stem().string());
    return facts;
}

Loadout campaign_loadout(const CheckInput& input) {
    LevelNotes notes;
    const WeaponSet carried = carried_weapons(input, notes).value_or(WeaponSet().set());
    Loadout loadout = starting_loadout(input.rules);
    for (int i = 0; std::cmp_less(i, input.rules.weapons.size()); ++i) {
        if (carried[i]) give_weapon(loadout, input.rules, i);
    }
    return loadout;
}

}  // namespace earshot
