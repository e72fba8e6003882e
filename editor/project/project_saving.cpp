// The part of ProjectSession that writes its files.

#include <utility>

#include "editor/project/picture_list.h"
#include "editor/project/project_session.h"
#include "editor/project/type_references.h"
#include "editor/project/type_texts.h"
#include "formats/config/config_text.h"
#include "formats/files/data_folder.h"
#include "formats/game/rules_file.h"
#include "formats/media/pack.h"
#include "formats/project/project_folder.h"
#include "formats/rules_json/game_json.h"
#include "formats/saving/file_history.h"

namespace earshot {
namespace {

/// The texts that a save changes, and what they say.
struct RulesOnDisk {
    std::string config;  ///< The built-in one, if the project has none.
    std::string game;
    Rules rules;
};

Result<RulesOnDisk> read_rules_on_disk(const Path& folder, const Rules& if_absent) {
    const Path config_file = rules_path(folder);
    const Path game_file = game_definition_path(folder);
    auto config = read_file(is_present(config_file) ? config_file : rules_path(builtin_pack_folder()));
    auto text = is_present(game_file) ? read_file(game_file) : std::string();
    if (!config || !text) return fail(config ? text : config);
    const auto game = text->empty() ? GameDefinition() : parse_game_definition(*text, game_file.string());
    if (!game) return fail(game);
    auto rules = is_present(config_file) ? parse_rules(*config, config_file.string(), *game) : if_absent;
    if (!rules) return fail(rules);
    rules->game = *game;
    return RulesOnDisk{std::move(*config), std::move(*text), std::move(*rules)};
}

Result<std::string> config_after(const RulesOnDisk& disk, std::span<const TypeRename> renames, Rules rules,
                                 EarlierTexts& earlier, const std::string& file) {
    const Result<std::string> text = renamed_config(disk.config, disk.rules.game, renames, file);
    if (!text) return fail(text);
    read_config_texts(*text, disk.rules.game, earlier);
    // The old text may name a sound that the game no longer has.
    for (const std::string& sound : disk.rules.game.sounds) {
        if (std::ranges::count(rules.game.sounds, sound) == 0) rules.game.sounds.push_back(sound);
    }
    return config_text_with(*text, rules, file, earlier);
}

/// Whether the rules are again what they were before that save, and nobody has changed the file since.
bool takes_back(const FileChange& save, const RulesOnDisk& disk, const Rules& rules) {
    return save.after && *save.after == disk.config &&
           config_text_with(*save.before, rules, "") == *save.before;
}

bool has_same_config(Rules a, const Rules& b) {
    a.game = b.game;
    return a == b;
}

/// Puts config.json and earshot.json among the files, each only if it must be written.
Result<> add_rules_files(const RulesOnDisk& disk, std::span<const TypeRename> renames, const Rules& rules,
                         EarlierTexts& earlier, const FileChange& last_save, ProjectFiles& files) {
    if (rules.game != disk.rules.game) {
        earlier.read(disk.game, game_to_json(disk.rules.game));
        auto text =
            game_text_with(disk.game, rules.game, game_definition_path(files.folder).string(), earlier);
        if (!text) return fail(text);
        files.write(std::string(kGameFile), std::move(*text));
        // A file that Earshot made goes with its last entry, so that the game is the stock one again.
        if (rules.game == GameDefinition() && game_text_with("", disk.rules.game, "") == disk.game)
            files.unsaved[std::string(kGameFile)] = nullptr;
    }
    const std::string name = rules_path({}).generic_string();
    const bool is_a_project = files.has(name) || files.has(kPictureListName) || files.has(kGameFile);
    if (is_a_project && has_same_config(rules, disk.rules)) return {};
    if (!files.has(name) && files.has(kPictureListName)) {
        // Gaining rules does not make it a whole game.
        const auto list = read_picture_list(files);
        if (auto marked = list ? write_picture_list(files, *list) : fail(list); !marked) return marked;
    }
    auto text = takes_back(last_save, disk, rules)
                    ? *last_save.before
                    : config_after(disk, renames, rules, earlier, rules_path(files.folder).string());
    if (!text) return fail(text);
    files.write(name, std::move(*text));
    return {};
}

/// For an addition that was saved, and then undone. Folders that are left empty go too.
Result<> remove_project_files(const Path& folder, const std::vector<Path>& files, const Path& state_folder) {
    if (files.empty()) return {};
    if (auto kept = FileHistory(state_folder).keep(files); !kept) return kept;
    for (const Path& file : files) {
        std::error_code error;
        std::filesystem::remove(file, error);
        if (error) return fail(file.string(), "", "cannot be removed: " + error.message());
        Path above = file.parent_path();
        while (above != folder && std::filesystem::remove(above, error)) above = above.parent_path();
    }
    return {};
}

}  // namespace

Result<WriteWarnings> ProjectSession::write_to(const Path& folder, const Path& state_folder,
                                               std::span<const Path> levels) {
    // Merged with the very text that is spliced, so that a change made a moment ago is not taken back.
    const auto disk = read_rules_on_disk(folder, saved_rules_);
    if (!disk) return fail(disk);
    const Rules merged = merged_with(disk->rules).rules;
    ProjectFiles files{folder};
    apply_file_changes(file_changes_, files, false);
    const TypeRenames& renames = project_.unsaved->renames;
    const auto added = add_rules_files(*disk, renames, merged, earlier_texts, last_config_save_, files);
    if (!added) return fail(added);

    WritePlan plan{.makes_folders = true};
    WriteWarnings warnings = plan_renames(levels, renames, plan);
    std::vector<Path> removed;
    for (const auto& [name, bytes] : files.unsaved) {
        const Path file = folder / name;
        if (const auto old = read_file(file)) plan.known.add(file, *old);
        if (bytes) plan.add({file, *bytes});
        if (!bytes && is_present(file)) removed.push_back(file);
    }
    const auto written = write_plan(plan, {state_folder});
    if (!written) return written;
    warnings.insert(warnings.end(), written->begin(), written->end());
    // On Windows, a name that has changed only in case is still the same file.
    if (!removed.empty())
        std::erase_if(removed, [kept = KnownFiles(plan.files)](const Path& file) { return kept.has(file); });
    if (const auto gone = remove_project_files(folder, removed, state_folder); !gone)
        warnings.push_back(gone.error());

    if (const auto config = files.unsaved.find(rules_path({}).generic_string());
        config != files.unsaved.end())
        last_config_save_ = {std::make_shared<const std::string>(disk->config), config->second};
    const bool is_moved = std::exchange(project_.folder, folder) != folder;
    const bool reloads = is_moved || !file_changes_.empty() || merged.game.walls != disk->rules.game.walls;
    if (is_moved) rules_watch_ = watch_rules(folder);
    had_config_ = is_present(rules_path(folder));
    set_unsaved({}, {});
    replace_rules(merged, merged);
    if (reloads) load_pictures_from_disk();
    rules_warning_.clear();
    recovery.discard();
    return warnings;
}

Result<WriteWarnings> ProjectSession::save(const Path& state_folder, std::vector<Path> other_levels) {
    if (!can_save()) return fail("", "", "the built-in rules are read-only", "Save them in a project.");
    if (project_.unsaved->renames.empty()) return write_to(Path(folder()), state_folder, {});
    std::ranges::copy(files_naming_types(folder()), std::back_inserter(other_levels));
    return write_to(Path(folder()), state_folder, other_levels);
}

Result<WriteWarnings> ProjectSession::save_in(const Path& folder, const Path& state_folder) {
    if (is_present(rules_path(folder)) || (has_unsaved_content() && is_project(folder)))
        return fail(folder.string(), "", "already has its own rules", "Choose or make another folder.");
    return write_to(absolute_path(folder), state_folder, {});
}

}  // namespace earshot
