#include "editor/project/type_texts.h"

#include "formats/config/config_text.h"
#include "formats/files/data_folder.h"
#include "formats/game/rules_file.h"
#include "formats/project/project_folder.h"
#include "formats/rules_json/rules_json.h"

namespace earshot {
namespace {

/// Null for a kind that config.json does not hold.
const char* config_list_of(TypeKind kind) {
    switch (kind) {
    case TypeKind::Enemy: return "config_enemy";
    case TypeKind::Weapon: return "weapons";
    case TypeKind::Pickup: return "pickups";
    case TypeKind::Difficulty: return "difficulties";
    default: return nullptr;
    }
}

}  // namespace

Result<std::string> renamed_config(std::string config, const GameDefinition& game,
                                   std::span<const TypeRename> renames, const std::string& file) {
    if (renames.empty()) return config;
    Result<Rules> rules = parse_rules(config, file, game);
    Result<std::string> text = rules ? Result<std::string>(std::move(config)) : fail(rules);
    for (std::size_t i = 0; i < renames.size() && text; ++i) {
        apply_renames(renames.subspan(i, 1), *rules);
        text = config_text_with(*text, *rules, file);
    }
    return text;
}

void read_config_texts(std::string_view config, const GameDefinition& game, EarlierTexts& texts) {
    if (const Result<Rules> rules = parse_rules(config, "", game)) texts.read(config, rules_to_json(*rules));
}

void read_type_texts(const Path& project, std::span<const TypeRename> renames, EarlierTexts& texts) {
    const bool has_config = !project.empty() && is_present(rules_path(project));
    const GameDefinition game = read_game_definition(project).value_or(GameDefinition());
    const std::string config =
        read_file(rules_path(has_config ? project : builtin_pack_folder())).value_or("");
    read_config_texts(renamed_config(config, game, renames, "").value_or(""), game, texts);
}

void rename_type_texts(std::span<const TypeRename> renames, EarlierTexts& texts) {
    for (const TypeRename& rename : renames) {
        if (const char* list = config_list_of(rename.kind))
            texts.exchange({list, rename.from}, {list, rename.to});
    }
}

void copy_type_texts(std::span<const TypeRename> copies, EarlierTexts& texts) {
    for (const TypeRename& copy : copies) {
        if (const char* list = config_list_of(copy.kind)) texts.copy({list, copy.from}, {list, copy.to});
    }
}

}  // namespace earshot
