#include "editor/export/game_export.h"

#include <fmt/format.h>

#include <algorithm>

#include "editor/analysis/solver/naming.h"
#include "editor/project/campaign_edits.h"
#include "editor/project/content/content_items.h"
#include "editor/project/content/lacking_content.h"
#include "editor/project/project_levels.h"
#include "editor/project/type_texts.h"
#include "formats/config/config_text.h"
#include "formats/game/rules_file.h"
#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"
#include "formats/rules_json/game_json.h"
#include "formats/saving/level_save.h"

namespace earshot {
namespace {

void add_destination_warnings(const Level& level, const Path& game, const Rules* rules, ExportPlan& plan) {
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

/// Puts the game's config.json and earshot.json among its unsaved files, each only if it gains something.
Result<> write_game_rules(const LackingContent& content, const ProjectDraft& source, EarlierTexts texts,
                          std::span<const TypeRename> renames, ProjectDraft& game) {
    read_type_texts(source.files.folder, renames, texts);
    texts.read(source.files.read(kGameFile).value_or(""), game_to_json(source.rules.game));
    if (content.needs_game_file()) {
        const Path file = game_definition_path(game.files.folder);
        auto text = read_file(file);
        if (text) text = game_text_with(*text, game.rules.game, file.string(), texts);
        if (!text) return fail(text);
        if (const auto read = parse_game_definition(*text, file.string()); !read) return fail(read);
        game.files.write(std::string(kGameFile), std::move(*text));
    }
    if (content.types.empty()) return {};
    const Path file = rules_path(game.files.folder);
    auto text = read_file(file);
    if (text) text = config_text_with(*text, game.rules, file.string(), texts);
    if (!text) return fail(text);
    game.files.write(rules_path({}).generic_string(), std::move(*text));
    return {};
}

/// A game with no earshot.json is the stock one, whose code knows no other walls or sounds.
std::vector<Problem> stock_game_refusals(const CheckInput& input, const LackingContent& content,
                                         const Rules& rules) {
    std::vector<Problem> refusals = export_refusals({input.level, rules, input.pack});
    // Those can be brought along once the rest is mended.
    if (!content.types.empty())
        std::erase_if(refusals, [](const Problem& problem) { return problem.rule == "unknown-type"; });
    for (const std::string& sound : content.sounds) {
        refusals.push_back(
            {.message = fmt::format("the game refuses the sound {} of {}: it has only the stock sounds and "
                                    "those that its earshot.json lists",
                                    in_quotes(sound), fmt::join(users_of_sound(input.rules, sound), ", ")),
             .severity = Severity::Error,
             .rule = "unknown-type",
             .blocks_export = true});
    }
    return refusals;
}

/// Judges the level by the game's rules, once they have what is brought.
Result<> judge_by_game(const CheckInput& input, ProjectDraft game, bool brings_types, EarlierTexts texts,
                       ExportPlan& plan) {
    const Path& folder = game.files.folder;
    const UnsavedContent unsaved = input.unsaved ? *input.unsaved : UnsavedContent();
    const ProjectDraft source{input.rules, {input.project, unsaved.files}};
    const LackingContent lacking = find_lacking_content(input.level, source, game);
    if (lacking.needs_game_file() && !is_present(game_definition_path(folder))) {
        plan.refusals = stock_game_refusals(input, lacking, game.rules);
        return {};
    }
    plan.lacking_types = lacking.descriptions();
    if (brings_types && !plan.lacking_types.empty()) {
        Result<> brought = bring_content(lacking, source, game);
        if (brought) brought = write_game_rules(lacking, source, std::move(texts), unsaved.renames, game);
        if (!brought && brought.error().file.empty()) brought.error().file = rules_path(folder).string();
        if (!brought) return brought;
    }
    for (const auto& [name, bytes] : game.files.unsaved) {
        if (const auto old = read_file(folder / name)) plan.known.add(folder / name, *old);
        plan.add({folder / name, *bytes});
    }
    plan.refusals = export_refusals({input.level, game.rules, input.pack});
    for (const TypeId& type : lacking.types) {
        if (brings_types || (type.kind != TypeKind::Lamp && !defines(game.rules, type.kind, type.name)))
            continue;
        plan.refusals.push_back({.message = "the game has no pictures for " + describe(type),
                                 .severity = Severity::Error,
                                 .rule = "no-pictures",
                                 .blocks_export = true});
    }
    return {};
}

/// A map holds only a wall's letter, so the level gets whichever wall has that letter in the game.
void add_wall_letter_warnings(const CheckInput& input, const Path& game, const GameDefinition& theirs,
                              ExportPlan& plan) {
    for (const WallDefinition& wall : input.rules.game.walls) {
        const WallDefinition* other = theirs.wall(wall.tile);
        if (other == nullptr || !is_added_wall(wall.tile) || other->name == wall.name ||
            std::ranges::count(input.level.tiles.values(), wall.tile) == 0)
            continue;
        plan.warnings.push_back(
            {game_definition_path(game).string(), "",
             fmt::format("gives the letter {} to {}, so the level has that wall in place of {}",
                         letter_of(wall.tile), in_quotes(other->name), in_quotes(wall.name)),
             "To keep yours, give it another letter in the project settings."});
    }
}

}  // namespace

Result<ExportPlan> plan_export(const CheckInput& input, const Path& game, const std::string& name,
                               bool brings_types, EarlierTexts texts) {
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
    if (const auto done = judge_by_game(input, {judged, {game}}, brings_types, std::move(texts), plan); !done)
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
    if (in_place) note_resized_map(level, level_file);
    auto files = game_level_files(level, level_file, in_place ? EditorKey::Keep : EditorKey::LeaveOut);
    if (!files) return fail(files);
    plan.add_all(std::move(*files),
                 in_place ? FileOrigin() : FileOrigin{FileOrigin::Kind::Export, input.file});
    plan.makes_folders = true;
    add_wall_letter_warnings(input, game, judged.game, plan);
    add_destination_warnings(level, game, rules ? &*rules : nullptr, plan);
    return plan;
}

Result<> register_level(ExportPlan& plan, bool is_arena, const std::optional<std::string>& chapter) {
    if (plan.files.empty()) return {};
    const std::string name = plan.files.back().path.filename().string();
    const Path config = plan.files.back().path.parent_path() / "config.json";
    if (!is_present(config)) {
        return fail(config.string(), "", "no such file, so the level cannot be listed in it",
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
