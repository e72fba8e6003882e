#include "editor/app/project/game_settings.h"

#include <fmt/core.h>

#include <algorithm>

#include "editor/analysis/solver/naming.h"
#include "editor/app/base/icons.h"
#include "editor/project/content/type_edits.h"
#include "editor/project/type_references.h"
#include "formats/model/text.h"
#include "formats/rules_json/property_value.h"
#include "formats/rules_json/rules_json.h"

namespace earshot {
namespace {

/// The reader names a place in a text that was never written, of which only the last key helps.
std::string settings_error_text(const Error& error) {
    std::string key = error.place.substr(error.place.rfind('.') + 1);
    key = key.substr(0, key.find('['));
    return as_title(describe({in_words(key), "", error.cause, error.advice}));
}

WallDefinition& listed_wall(GameDefinition& game, Tile wall) {
    const auto found = std::ranges::find(game.walls, wall, &WallDefinition::tile);
    return found != game.walls.end()
               ? *found
               : game.walls.emplace_back(WallDefinition{wall, std::string(name_of(wall))});
}

}  // namespace

void GameSettings::edit(std::string_view label, const Change& change) {
    edit_with_renames(label, change, {});
}

std::optional<std::string> GameSettings::first_user(const TypeRename& rename) const {
    const ProjectSession& project = *workspace_.project();
    for (std::size_t i = 0; i < workspace_.tab_count(); ++i) {
        const Tab& tab = workspace_.tab_at(i);
        if (&tab.project() == &project && uses_old_name(tab.level(), rename)) return tab.name();
    }
    for (const Path& file : files_naming_types(project.folder())) {
        if (uses_old_name(renamed_contents(file, project.project().unsaved->renames), rename))
            return file.filename().string();
    }
    return std::nullopt;
}

void GameSettings::edit_with_renames(std::string_view label, const Change& change, TypeRenames renames) {
    Rules changed = workspace_.project()->rules();
    change(changed.game);
    const Result<Rules> read = rules_from_json(rules_to_json(changed), "");
    error_ = read ? "" : settings_error_text(read.error());
    if (!read) return;
    std::erase_if(renames,
                  [&](const TypeRename& rename) { return rename.from == rename.to || !first_user(rename); });
    for (const TypeRename& rename : renames) {
        const std::optional<std::string> user = first_user(rename.inverse());
        if (!user) continue;
        error_ = fmt::format("{} uses {} already. Change that first, or choose another.", one_line(*user),
                             in_quotes(rename.to));
        return;
    }
    editing_.edit_project(label, [&](ProjectDraft& draft) {
        draft.rules.game = read->game;
        draft.renames = renames;
        return Result<>();
    });
}

void GameSettings::rename_wall(Tile wall, std::string_view name) {
    edit("Rename a wall", [&](GameDefinition& game) {
        const bool as_stock = !is_added_wall(wall) && trimmed(name).empty();
        listed_wall(game, wall).name = as_stock ? name_of(wall) : name;
        std::erase_if(game.walls, [&](const WallDefinition& each) {
            return each.tile == wall && as_stock && each.picture.empty();
        });
    });
}

void GameSettings::set_wall_letter(Tile wall, std::string_view letter) {
    const std::optional<Tile> tile = letter.size() == 1 ? any_tile_from_letter(letter.front()) : std::nullopt;
    if (!tile || !is_added_wall(*tile)) {
        error_ = "Use one digit, letter or sign that the stock game does not use.";
        return;
    }
    edit_with_renames("Change a wall's letter",
                      [&](GameDefinition& game) { listed_wall(game, wall).tile = *tile; },
                      {{TypeKind::Wall, std::string(1, letter_of(wall)), std::string(letter)}});
}

void GameSettings::add_marker() {
    edit("Add a kind of marker", [](GameDefinition& game) {
        const std::string name = unused_name("trigger", [&](const std::string& tried) {
            return find_named(game.markers, tried) != nullptr ||
                   std::ranges::count(game.markers, tried + "s", &MarkerDefinition::list) > 0;
        });
        game.markers.push_back({name, name + "s"});
    });
}

void GameSettings::rename_marker(std::size_t index, std::string_view name) {
    // The game's code may read the list by its key, so that follows the name only until it has been saved.
    const std::vector<MarkerDefinition>& saved = workspace_.project()->saved_rules().game.markers;
    const MarkerDefinition& before = workspace_.project()->rules().game.markers.at(index);
    const bool list_follows = before.list == before.name + "s" &&
                              std::ranges::count(saved, before.list, &MarkerDefinition::list) == 0;
    const TypeRename list{TypeKind::MarkerList, before.list,
                          list_follows ? std::string(trimmed(name)) + "s" : before.list};
    const auto change = [&](GameDefinition& game) {
        MarkerDefinition& marker = game.markers.at(index);
        const std::string old = std::exchange(marker.name, trimmed(name));
        marker.list = list.to;
        for (PropertyDefinition& property : game.properties) {
            for (auto* words : {&property.on, &property.to}) std::ranges::replace(*words, old, marker.name);
        }
    };
    edit_with_renames("Rename a kind of marker", change,
                      {list, {TypeKind::Marker, before.name, std::string(trimmed(name))}});
}

void GameSettings::set_marker_list(std::size_t index, std::string_view list) {
    const TypeRename rename{TypeKind::MarkerList, workspace_.project()->rules().game.markers.at(index).list,
                            std::string(trimmed(list))};
    edit_with_renames("Change a marker's list",
                      [&](GameDefinition& game) { game.markers.at(index).list = rename.to; }, {rename});
}

void GameSettings::rename_property(std::size_t index, std::string_view name) {
    const GameDefinition& before = workspace_.project()->rules().game;
    const PropertyDefinition& property = before.properties.at(index);
    TypeRename rename{TypeKind::Property, property.name, std::string(trimmed(name)), property.on};
    for (const MarkerDefinition& marker : before.markers) {
        if (is_one_of({.id = {EntityKind::Marker}, .type = marker.name}, property.on))
            rename.on.push_back(marker.list);
    }
    edit_with_renames("Rename a property",
                      [&](GameDefinition& game) { game.properties.at(index).name = rename.to; }, {rename});
}

void GameSettings::remove_marker(std::size_t index) {
    edit("Remove a kind of marker", [&](GameDefinition& game) {
        const std::string name = game.markers.at(index).name;
        game.markers.erase(game.markers.begin() + static_cast<std::ptrdiff_t>(index));
        for (PropertyDefinition& property : game.properties) {
            for (auto* words : {&property.on, &property.to}) std::erase(*words, name);
        }
        std::erase_if(game.properties,
                      [](const PropertyDefinition& property) { return property.on.empty(); });
    });
}

void GameSettings::add_property() {
    edit("Add a property", [this](GameDefinition& game) {
        open_property = game.properties.size();
        game.properties.push_back({.name = unused_name("property",
                                                       [&](const std::string& name) {
                                                           return find_named(game.properties, name) !=
                                                                  nullptr;
                                                       }),
                                   .on = {game.markers.empty() ? "enemy" : game.markers.back().name}});
    });
}

void GameSettings::set_property_type(std::size_t index, PropertyType type) {
    edit("Change a property's type", [&](GameDefinition& game) {
        PropertyDefinition& property = game.properties.at(index);
        if (property.type == type) return;
        property = {.name = property.name, .on = property.on, .type = type, .help = property.help};
        if (type == PropertyType::Enum) property.values = {"first", "second"};
    });
}

void GameSettings::set_enum_values(std::size_t index, std::string_view text) {
    std::vector<std::string> values;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find(','));
        if (!trimmed(part).empty()) values.emplace_back(trimmed(part));
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    edit("Change an enum's values", [&](GameDefinition& game) {
        PropertyDefinition& property = game.properties.at(index);
        const std::string chosen = default_of(property).text;
        const auto place =
            static_cast<std::size_t>(std::ranges::find(property.values, chosen) - property.values.begin());
        property.values = values;
        if (property.default_value.empty() || std::ranges::count(values, chosen) > 0) return;
        property.default_value = place < values.size() ? print_json_line(Json::string(values[place])) : "";
    });
}

void GameSettings::set_bound(std::size_t index, std::optional<double> PropertyDefinition::* bound,
                             std::string_view text) {
    const auto json = parse_json(text, "");
    const bool is_number = json && json->root.kind == Json::Kind::Number;
    if (!is_number && !trimmed(text).empty()) {
        error_ = "Type a number, or nothing for no limit.";
        return;
    }
    edit("Change a property's range", [&](GameDefinition& game) {
        game.properties.at(index).*bound = is_number ? std::optional(json->root.number) : std::nullopt;
    });
}

void GameSettings::add_actions(ActionTable& table) {
    table.add("project.settings", "Project settings…", icons::kSettings, {},
              workspace_.if_mode([](Mode mode) { return can_edit_level(mode) || mode == Mode::Project; }),
              [this] {
                  error_.clear();
                  workspace_.dialogs.open(Dialog::ProjectSettings);
              });
}

std::vector<std::string> owner_choices(const Rules& rules, bool as_target) {
    std::vector<std::string> words;
    if (!as_target) words.emplace_back(kLevelOwner);
    for (const EntityKind kind : kEntityKindsInListOrder) {
        if (!is_passive(kind)) words.emplace_back(info_of(kind).word);
    }
    for (const MarkerDefinition& marker : rules.game.markers) words.push_back(marker.name);
    for (const EnemyRules& enemy : rules.enemies) words.push_back(enemy.name);
    for (const PickupRules& pickup : rules.pickups) words.push_back(pickup.name);
    return words;
}

}  // namespace earshot
