#include "editor/export/game_export.h"

#include <fmt/core.h>

#include <algorithm>

#include "editor/project/campaign_edits.h"
#include "editor/project/content/type_edits.h"
#include "editor/project/project_levels.h"
#include "editor/project/unknown_keys.h"
#include "formats/config/config_text.h"
#include "formats/game/rules_file.h"
#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"
#include "formats/rules_json/rules_json.h"
#include "formats/saving/level_save.h"

namespace earshot {
namespace {

void warn_of_the_game(const Level& level, const Path& game, const Rules* rules, ExportPlan& plan) {
    const Path& level_file = plan.files.back().path;
    const Path track = game / "music" / (level.settings.music + ".mp3");
    if (!level.settings.music.empty() && (is_project(game) || is_folder(game / "music")) &&
        !is_present(track)) {
        plan.warnings.push_back(
            {track.string(), "",
             "the level's music is missing, and one missing track silences the whole game",
             "Add the file, or choose other music."});
    }
    if (!is_project(game) && std::ranges::any_of(level.tiles.values(), is_added_wall)) {
        plan.warnings.push_back({level_file.string(), "", "has walls that the stock game refuses",
                                 "Use it in a game whose earshot.json lists them."});
    }
    if (!rules) return;
    const std::string name = level_file.filename().string();
    if (!is_listed(*rules, name)) {
        plan.warnings.push_back({rules_path(game).string(), "",
                                 fmt::format("does not list {}, and the game plays only listed levels", name),
                                 level.is_arena() ? "Add it to the arenas." : "Add it to the campaign."});
    }
}

/// Adds the files that give the game those types, and gives its rules them.
Result<> plan_types(std::span<const TypeId> types, const ProjectDraft& source, const Path& game, Rules& rules,
                    ExportPlan& plan) {
    const Path config = rules_path(game);
    ProjectDraft theirs{rules, {game}};
    Result<> brought = bring_types(types, source, theirs);
    if (const auto accepted = rules_from_json(rules_to_json(theirs.rules), ""); brought && !accepted)
        brought = fail(accepted);
    if (!brought) {
        Error error = brought.error();
        if (error.file.empty()) error.file = config.string();
        return std::unexpected(error);
    }
    auto text = read_file(config);
    if (text) text = config_text_with(*text, theirs.rules, config.string());
    UnknownKeys unknown;
    if (!source.files.folder.empty())
        unknown.read(read_file(rules_path(source.files.folder)).value_or(""), source.rules.game);
    if (text) text = unknown.added_to(*text, rules, config.string());
    if (!text) return fail(text);
    theirs.files.write(rules_path({}).generic_string(), std::move(*text));
    for (const auto& [name, bytes] : theirs.files.unsaved) {
        if (const auto old = read_file(game / name)) plan.known.add(game / name, *old);
        plan.add({game / name, *bytes});
    }
    rules = std::move(theirs.rules);
    return {};
}

/// Judges the level by the game's rules, once they have the types that are brought.
Result<> judge_by_game(const CheckInput& input, const Path& game, Rules rules, bool brings_types,
                       ExportPlan& plan) {
    const ProjectDraft source{input.rules,
                              {input.project, input.unsaved ? input.unsaved->files : UnsavedFiles()}};
    // A fault in a list of pictures is for the project's checks to report.
    const std::vector<TypeId> lacking =
        is_present(rules_path(game))
            ? types_to_bring(input.level, source, {rules, {game}}).value_or(std::vector<TypeId>())
            : std::vector<TypeId>();
    if (brings_types && !lacking.empty()) {
        if (auto planned = plan_types(lacking, source, game, rules, plan); !planned) return planned;
    }
    plan.refusals = export_refusals({input.level, rules, input.pack});
    for (const TypeId& type : lacking) {
        plan.lacking_types.push_back(describe(type));
        if (brings_types || (type.kind != TypeKind::Lamp && !defines(rules, type.kind, type.name))) continue;
        plan.refusals.push_back({.message = "the game has no pictures for " + describe(type),
                                 .severity = Severity::Error,
                                 .rule = "no-pictures",
                                 .blocks_export = true});
    }
    return {};
}

}  // namespace

Result<ExportPlan> plan_export(const CheckInput& input, const Path& game, const std::string& name,
                               bool brings_types) {
    const Path level_file = normal_path(game / "levels" / (name + ".json"));
    if (const auto usable = check_level_name(name); !usable)
        return fail(level_file.string(), "", usable.error().cause, usable.error().advice);
    if (is_early_project(game)) {
        return fail(rules_path(game).string(), "",
                    "belongs to the game of December 2024, which cannot load today's levels",
                    "Export to a newer checkout of the game.");
    }
    std::optional<Rules> rules;
    if (is_present(rules_path(game))) {
        auto theirs = load_rules(game);
        if (!theirs) return fail(theirs);
        rules = std::move(*theirs);
    }

    ExportPlan plan;
    Rules judged = rules.value_or(input.rules);
    if (is_project(game)) {
        auto definition = read_game_definition(game);
        if (!definition) return fail(definition);
        judged.game = std::move(*definition);
    }
    if (const auto done = judge_by_game(input, game, std::move(judged), brings_types, plan); !done)
        return fail(done);
    if (!plan.refusals.empty())
        return ExportPlan{.refusals = plan.refusals, .lacking_types = plan.lacking_types};
    if (const auto replaceable = check_replaceable(level_file); !replaceable) return fail(replaceable);

    Level level = input.level;
    if (!is_safe_map_name(level.settings.map_file)) level.settings.map_file = name + ".txt";
    if (std::string notice = give_own_map(level, level_file); !notice.empty())
        plan.warnings.push_back({level_file.string(), "", std::move(notice)});
    // Exporting a game level onto itself is a save, and must not cost it its notes.
    const bool in_place = is_same_file(input.file, level_file);
    auto files = game_level_files(level, level_file, in_place ? EditorKey::Keep : EditorKey::LeaveOut);
    if (!files) return fail(files);
    plan.add_all(std::move(*files),
                 in_place ? FileOrigin() : FileOrigin{FileOrigin::Kind::Export, input.file});
    plan.makes_folders = true;
    warn_of_the_game(level, game, rules ? &*rules : nullptr, plan);
    return plan;
}

Result<> register_level(ExportPlan& plan, bool is_arena, const std::optional<std::string>& chapter) {
    if (plan.files.empty()) return {};
    const std::string name = plan.files.back().path.filename().string();
    const Path config = plan.files.back().path.parent_path() / "config.json";
    if (!is_present(config)) {
        return fail(config.string(), "", "is not there, so the level cannot be listed in it",
                    "Export into a game's assets folder.");
    }
    const auto planned =
        std::ranges::find(plan.files, config, [](const FileContent& file) { return normal_path(file.path); });
    const auto text = planned == plan.files.end() ? read_file(config) : planned->bytes;
    if (!text) return fail(text);
    auto rules = parse_rules(*text, config.string(),
                             read_game_definition(assets_folder_of(config)).value_or(GameDefinition()));
    if (!rules) return fail(rules);
    if (is_listed(*rules, name)) return {};
    CampaignPlace place = default_place(*rules, is_arena);
    if (chapter) {
        const auto found = find_chapter(*rules, *chapter);
        if (!found) return fail(config.string(), "", found.error().cause, found.error().advice);
        place.section = {CampaignSection::Kind::Chapter, *found};
    }
    if (const auto listed = move_level(*rules, name, {}, place); !listed)
        return fail(config.string(), "", listed.error().cause, listed.error().advice);
    auto spliced = config_text_with(*text, *rules, config.string());
    if (!spliced) return fail(spliced);
    if (planned != plan.files.end()) {
        planned->bytes = std::move(*spliced);
    } else {
        plan.files.insert(plan.files.begin(), {config, std::move(*spliced)});
        plan.origins.emplace(plan.origins.begin());
        plan.known.add(config, *text);
    }
    std::erase_if(plan.warnings, [&](const Error& warning) { return is_same_file(warning.file, config); });
    return {};
}

bool game_lists_level(const Path& game, const std::string& name) {
    if (!is_present(rules_path(game))) return false;
    const auto rules = load_rules(game);
    return rules && is_listed(*rules, name + ".json");
}

std::string export_name(const Level& level, const Path& file) {
    return file.empty() ? file_name_from(level.settings.name) : file.stem().string();
}

Path resolve_game_folder(const Path& picked) {
    Path folder = absolute_path(picked);
    if (is_folder(folder / "levels")) return folder;
    if (is_project(project_meant(folder))) return absolute_path(project_meant(folder));
    return folder.filename() == "levels" && is_folder(folder.parent_path() / "maps") ? folder.parent_path()
                                                                                     : folder;
}

}  // namespace earshot
