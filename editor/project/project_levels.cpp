#include "editor/project/project_levels.h"

#include <fmt/core.h>

#include <set>

#include "editor/analysis/solver/naming.h"
#include "editor/project/campaign_edits.h"
#include "formats/config/config_text.h"
#include "formats/config/json_splice.h"
#include "formats/game/rules_file.h"
#include "formats/model/text.h"
#include "formats/project/level_file.h"
#include "formats/project/map_users.h"
#include "formats/project/project_folder.h"
#include "formats/rules_json/rules_json.h"
#include "formats/saving/file_history.h"
#include "formats/saving/write_plan.h"

namespace earshot {
namespace {

constexpr std::string_view kGameLevelEnding = ".json";
constexpr std::size_t kMaxLevelNameLength = 200;

Path named_beside(const Path& file, const std::string& name, std::string_view ending) {
    return file.parent_path() / (name + std::string(ending));
}

/// Other programs' maps are for importing, and are no part of a project.
std::vector<Path> own_levels_in(const Path& folder) {
    std::vector<Path> files = find_levels(folder).value_or(std::vector<Path>());
    std::erase_if(files, [](const Path& file) { return format_traits(file).foreign; });
    return files;
}

bool is_level_name_taken(const Path& beside, const std::string& name) {
    return is_present(named_beside(beside, name, kGameLevelEnding)) ||
           is_present(named_beside(beside, name, kNativeEnding));
}

/// Writes the level beside `like`, in that one's format.
Result<Path> write_under_free_name(Level level, const Path& like, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; !check_level_name(name) || is_level_name_taken(like, name) ||
                         is_present(map_path(like, name + ".txt"));
         ++number)
        name = fmt::format("{}_{}", file_name_from(wanted), number);
    Path file = named_beside(like, name, like.extension().string());
    level.settings.map_file = format_of(file) == LevelFormat::Game ? name + ".txt" : "";
    for (const Path& part : files_of(level, file)) {
        if (const auto made = make_folder(part.parent_path()); !made) return fail(made);
    }
    if (const auto written = write_level(level, file); !written) return fail(written);
    return file;
}

/// All that a renaming writes, and then removes.
struct Renaming {
    RenamedLevel renamed;
    WritePlan written;
    std::vector<std::pair<Path, Path>> moved;

    void move(const Path& from, const Path& to, std::string bytes) {
        written.add({to, std::move(bytes)});
        moved.emplace_back(from, to);
    }
};

/// Gives the level's text as it must be afterwards.
Result<std::string> rename_map_of(const Path& file, std::string text, const std::string& name,
                                  Renaming& plan) {
    const std::string old_map = map_named_by(file);
    const std::string new_map = name + ".txt";
    auto map = read_file(map_path(file, old_map));
    if (!map || !is_safe_map_name(old_map) || is_present(map_path(file, new_map)) ||
        !MapUsers(file.parent_path()).others_using(file, old_map).empty())
        return text;
    plan.move(map_path(file, old_map), map_path(file, new_map), std::move(*map));
    plan.renamed.map_file = new_map;
    return splice_json(text, Json::object().set("map", Json::string(old_map)),
                       Json::object().set("map", Json::string(new_map)), file.string());
}

Result<> rename_in_config(const Path& project, Renaming& plan) {
    const Path config = rules_path(project);
    if (plan.renamed.listed_before.empty() || !is_present(config)) return {};
    const auto text = read_file(config);
    if (!text) return fail(text);
    auto rules =
        parse_rules(*text, config.string(), read_game_definition(project).value_or(GameDefinition()));
    if (!rules) return fail(rules);
    rename_listed_level(*rules, plan.renamed.listed_before, plan.renamed.listed_now);
    auto spliced = config_text_with(*text, *rules, config.string());
    if (!spliced) return fail(spliced);
    plan.written.known.add(config, *text);
    if (*spliced != *text) plan.written.add({config, std::move(*spliced)});
    return {};
}

}  // namespace

std::string project_name(const Path& project) {
    return (project.filename() == "assets" ? project.parent_path() : project).filename().string();
}

std::string listed_name_of(const Path& project, const Path& file) {
    Path name = absolute_path(file).lexically_relative(absolute_path(project / "levels"));
    if (project.empty() || name.empty() || *name.begin() == "..") return {};
    return name.replace_extension(kGameLevelEnding).generic_string();
}

std::vector<Path> project_level_files(const Path& project, const Rules& rules) {
    std::vector<Path> files;
    for (const std::string& name : listed_levels(rules)) files.push_back(listed_level_file(project, name));
    for (const Path& file : own_levels_in(project)) {
        if (source_of(file) == file) files.push_back(file);
    }
    std::set<Path> seen;
    std::erase_if(files, [&](const Path& file) {
        return !is_present(file) || is_folder(file) || !seen.insert(absolute_path(file)).second;
    });
    return files;
}

Result<> check_level_name(const std::string& name) {
    if (trimmed(name).empty() || !is_file_name(name) || name.starts_with('.') || one_line(name) != name ||
        name.size() > kMaxLevelNameLength || lower_case(name) == "config") {
        return fail("", "", fmt::format("{} cannot be the name of a level's file", in_quotes(name)),
                    "Choose another name.");
    }
    return {};
}

std::string file_name_from(std::string_view title) {
    constexpr std::size_t kEnoughBytes = 100;
    std::string name;
    for (title = trimmed(title); !title.empty() && name.size() < kEnoughBytes;
         title.remove_prefix(first_character(title).size()))
        name += lower_case(one_line(first_character(title)));
    std::ranges::replace_if(name, [](char c) { return std::string_view(" /\\:.").contains(c); }, '_');
    return name.empty() ? "untitled" : name;
}

Result<Path> create_level(const Path& project, Level level, const std::string& name) {
    const std::vector<Path> others = own_levels_in(project / "levels");
    const auto has_source = [](const Path& file) {
        return is_present(Path(file).replace_extension(kNativeEnding));
    };
    Path like = project / "levels/level";
    like += !others.empty() && std::ranges::all_of(others, has_source) ? kNativeEnding : kGameLevelEnding;
    return write_under_free_name(std::move(level), like, name);
}

Result<Path> duplicate_level(const Path& file) {
    auto loaded = read_level(file);
    if (!loaded) return fail(loaded);
    if (!loaded->level.settings.name.empty()) loaded->level.settings.name += " COPY";
    return write_under_free_name(std::move(loaded->level), file, file.stem().string() + "_copy");
}

Result<RenamedLevel> rename_level(const Path& project, const Path& file, const std::string& name,
                                  const Path& state_folder) {
    if (const auto usable = check_level_name(name); !usable) return fail(usable);
    if (is_level_name_taken(file, name))
        return fail("", "", fmt::format("there is a level named {} already", in_quotes(name)),
                    "Choose another name.");
    Renaming plan;
    plan.renamed.listed_before = listed_name_of(project, file);
    plan.renamed.listed_now = listed_name_of(project, named_beside(file, name, kGameLevelEnding));
    const std::string stem = file.stem().string();
    for (const Path& old : std::set{file, named_beside(file, stem, kGameLevelEnding),
                                    named_beside(file, stem, kNativeEnding)}) {
        if (old != file && (!is_present(old) || !is_level_file(old))) continue;
        auto text = read_file(old);
        if (text && format_of(old) == LevelFormat::Game) text = rename_map_of(old, *text, name, plan);
        if (!text) return fail(text);
        const Path renamed = named_beside(old, name, old.extension().string());
        plan.move(old, renamed, std::move(*text));
        plan.renamed.files.emplace_back(old, renamed);
    }
    if (const auto listed = rename_in_config(project, plan); !listed) return fail(listed);
    // The old files go last, so that being stopped half way leaves a copy too many and none too few.
    if (const auto written = write_plan(plan.written, {state_folder}); !written) return fail(written);
    for (const auto& [from, to] : plan.moved) {
        FileHistory(state_folder).rename(from, to);
        std::error_code ignored;
        std::filesystem::remove(from, ignored);
    }
    return std::move(plan.renamed);
}

}  // namespace earshot
