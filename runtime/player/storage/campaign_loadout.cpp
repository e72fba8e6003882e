#include "runtime/player/storage/campaign_loadout.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/project/level_file.h"
#include "formats/project/prefab_files.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

constexpr std::size_t kMaxNamedLevels = 8;

bool is_numbered(const Path& file) {
    const std::string name = file.filename().string();
    return !name.empty() && name.front() >= '0' && name.front() <= '9';
}

LevelSequence campaign_sequence(const Rules& rules, const Path& project) {
    LevelSequence sequence;
    if (project.empty()) return sequence;
    for (const std::string& name : rules.campaign.levels()) {
        sequence.places.try_emplace(Path(name).stem(), sequence.files.size());
        sequence.files.push_back(listed_level_file(project, name));
    }
    return sequence;
}

LevelSequence numbered_sequence(const Path& folder) {
    LevelSequence sequence{files_in(folder, kNativeEnding)};
    std::erase_if(sequence.files, [](const Path& file) { return !is_numbered(file); });
    return sequence;
}

std::optional<WeaponSet> read_placed_weapons(const Path& file, const Rules& rules) {
    const auto loaded = read_updated_level(file);
    if (!loaded) return std::nullopt;
    WeaponSet weapons;
    for (const Entity& pickup : loaded->level.pickups()) {
        const PickupRules* type = rules.pickup(pickup.type);
        if (const int weapon = type ? index_named(rules.weapons, type->weapon) : -1; weapon >= 0)
            weapons.set(weapon);
    }
    return weapons;
}

CampaignLoadout loadout_at(LevelSequence& sequence, std::size_t place, const Rules& rules) {
    std::vector<WeaponSet>& placed = sequence.placed_before;
    if (placed.empty()) placed.emplace_back();
    while (placed.size() <= place) {
        const std::optional<WeaponSet> weapons =
            read_placed_weapons(sequence.files[placed.size() - 1], rules);
        if (!weapons) sequence.unread.push_back(placed.size() - 1);
        placed.push_back(placed.back() | weapons.value_or(WeaponSet()));
    }
    CampaignLoadout loadout{starting_weapons(rules) | placed[place]};
    for (const std::size_t earlier : sequence.unread) {
        if (earlier < place) loadout.unread.push_back(sequence.files[earlier]);
    }
    return loadout;
}

}  // namespace

CampaignLoadout campaign_loadout(const Rules& rules, const Path& project, const Path& file,
                                 PlacedWeaponsCache* cache) {
    PlacedWeaponsCache own;
    PlacedWeaponsCache& known = cache ? *cache : own;
    if (!known.campaign) known.campaign = campaign_sequence(rules, project);
    if (const auto listed = known.campaign->places.find(file.stem()); listed != known.campaign->places.end())
        return loadout_at(*known.campaign, listed->second, rules);
    if (!is_numbered(file)) return {starting_weapons(rules)};
    const auto [entry, is_new] = known.numbered.try_emplace(file.parent_path());
    LevelSequence& sequence = entry->second;
    if (is_new) sequence = numbered_sequence(file.parent_path());
    const auto later = std::ranges::partition_point(
        sequence.files, [&](const Path& other) { return other.filename() < file.filename(); });
    return loadout_at(sequence, later - sequence.files.begin(), rules);
}

std::string unread_levels_warning(const CampaignLoadout& loadout) {
    if (loadout.unread.empty()) return {};
    std::vector<std::string> names(std::min(loadout.unread.size(), kMaxNamedLevels));
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = loadout.unread[i].filename().string();
    if (loadout.unread.size() > names.size())
        names.push_back(fmt::format("and {} more", loadout.unread.size() - names.size()));
    return fmt::format("the player starts without the weapons of earlier levels that cannot be read: {}",
                       fmt::join(names, ", "));
}

void apply_campaign_loadout(Playlist& playlist) {
    const CampaignLoadout loadout =
        campaign_loadout(playlist.rules, playlist.project, playlist.stages.front().file);
    playlist.weapons = loadout.weapons;
    if (!loadout.unread.empty()) playlist.notices.push_back(unread_levels_warning(loadout));
}

}  // namespace earshot
