#include "editor/analysis/checks/project_facts.h"

#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

CampaignMaps maps_of_campaign(const CheckInput& input) {
    std::vector<std::string> names = input.rules.campaign.levels();
    names.push_back(input.rules.benchmark_level);
    CampaignMaps maps;
    for (const std::string& name : names) maps[map_named_by(input.project / "levels" / name)].insert(name);
    maps.erase("");
    return maps;
}

}  // namespace

bool ProjectFacts::campaign_uses(const std::string& map) const {
    if (!campaign_maps) return false;
    const auto users = campaign_maps->find(map);
    return users != campaign_maps->end() && users->second.size() > users->second.count(listed_name);
}

ProjectFacts read_project_facts(const CheckInput& input) {
    LevelCache notes;
    return read_project_facts(input, notes);
}

ProjectFacts read_project_facts(const CheckInput& input, LevelCache& notes) {
    ProjectFacts facts;
    if (!input.file.empty()) facts.listed_name = input.file.stem().string() + ".json";
    const UnsavedContent unsaved = input.unsaved ? *input.unsaved : UnsavedContent();
    // The earlier levels are read from their files, which have the saved names.
    Rules as_saved = input.rules;
    apply_renames(inverse_of(unsaved.renames), as_saved);
    facts.loadout = campaign_loadout(as_saved, input.project, input.file, &notes.weapons);
    facts.files = read_file_facts(input, notes.map_users);
    if (input.project.empty()) return facts;
    if (!notes.campaign_maps)
        notes.campaign_maps = std::make_shared<const CampaignMaps>(maps_of_campaign(input));
    facts.campaign_maps = notes.campaign_maps;
    const std::vector<std::string> tracks =
        ProjectFiles{input.project, unsaved.files}.stems_in("music", ".mp3");
    facts.tracks.emplace(tracks.begin(), tracks.end());
    return facts;
}

}  // namespace earshot
