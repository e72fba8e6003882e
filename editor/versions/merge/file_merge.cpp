#include "editor/versions/merge/file_merge.h"

#include <fmt/core.h>

#include <algorithm>

#include "editor/versions/merge/git_history.h"
#include "editor/versions/merge/level_merge.h"
#include "editor/versions/merge/prefab_merge.h"
#include "formats/config/json_conflicts.h"
#include "formats/config/json_splice.h"
#include "formats/game/map_stamp.h"
#include "formats/game/map_text.h"
#include "formats/game/rules_file.h"
#include "formats/level_json/level_json.h"
#include "formats/model/text.h"
#include "formats/native/fragment_text.h"
#include "formats/native/native_file.h"
#include "formats/project/level_file.h"
#include "formats/project/map_users.h"
#include "formats/project/project_folder.h"
#include "formats/rules_json/rules_json.h"

namespace earshot {
namespace {

enum class TextKind : std::uint8_t { Native, GameLevel, Map, Prefab, OtherJson, Tiled };

/// Base, ours and theirs.
template <class T>
using Three = std::array<T, 3>;

struct FileVersion {
    Path file;
    std::string name;  ///< For errors.
    std::string text;
};

Result<TextKind> kind_of(const FileVersion& version) {
    const std::string_view start = trimmed(without_byte_order_mark(version.text));
    if (start.starts_with('<')) return TextKind::Tiled;
    if (lower_case(start.substr(0, 6)) == "height") return TextKind::Map;
    const auto json = parse_json(version.text, version.name);
    if (!json) return fail(json);
    if (json->root.kind != Json::Kind::Object)
        return fail(version.name, "", "is not a level, a map or a rules file");
    if (json->root.find("tilewidth")) return TextKind::Tiled;
    if (json->root.find("earshot_fragment")) return TextKind::Prefab;
    if (json->root.find("level") && json->root.find(kEditorKey)) return TextKind::Native;
    return json->root.find("map") ? TextKind::GameLevel : TextKind::OtherJson;
}

/// With the lines from the first that differs to the last between git's conflict markers.
std::string with_conflict_markers(std::string_view ours, std::string_view theirs) {
    const auto common_start =
        static_cast<std::size_t>(std::ranges::mismatch(ours, theirs).in1 - ours.begin());
    const std::string_view head = ours.substr(0, ours.substr(0, common_start).rfind('\n') + 1);
    ours.remove_prefix(head.size());
    theirs.remove_prefix(head.size());
    const auto starts_line = [](std::string_view text, std::size_t from_end) {
        return from_end == text.size() || text[text.size() - from_end - 1] == '\n';
    };
    std::size_t tail =
        std::ranges::mismatch(ours.rbegin(), ours.rend(), theirs.rbegin(), theirs.rend()).in1 - ours.rbegin();
    while (tail > 0 && !(starts_line(ours, tail) && starts_line(theirs, tail))) --tail;
    return fmt::format("{}<<<<<<< ours\n{}=======\n{}>>>>>>> theirs\n{}", head,
                       ours.substr(0, ours.size() - tail), theirs.substr(0, theirs.size() - tail),
                       ours.substr(ours.size() - tail));
}

class FileMerge {
public:
    explicit FileMerge(const MergeFiles& files)
        : files_(files),
          home_(files.home.empty() ? files.sides.ours : files.home),
          lookup_(additions_lookup(home_, files.project)) {}

    Result<MergedFile> merge() {
        const auto kind = read_versions();
        if (!kind) return fail(kind);
        merged_.is_level = kind != TextKind::OtherJson && kind != TextKind::Prefab;
        const Result<> done = kind == TextKind::Native      ? merge_native()
                              : kind == TextKind::GameLevel ? merge_game_level()
                              : kind == TextKind::Map       ? merge_map()
                              : kind == TextKind::Prefab    ? merge_prefab()
                                                            : merge_other_json();
        if (!done) return fail(done);
        return std::move(merged_);
    }

private:
    Result<TextKind> read_versions() {
        const Three<std::pair<Path, std::string_view>> given{
            {{files_.base, "base"}, {files_.sides.ours, "ours"}, {files_.sides.theirs, "theirs"}}};
        std::optional<TextKind> common;
        for (std::size_t i = 0; i < given.size(); ++i) {
            const auto& [file, role] = given[i];
            auto text = read_file(file);
            if (!text) return fail(text);
            versions_[i] = {
                file, files_.home.empty() ? file.string() : fmt::format("{} ({})", home_.string(), role),
                std::move(*text)};
            if (i == 0 && versions_[i].text.empty()) {
                return fail(versions_[i].name, "", "is empty, as when both sides added a file of that name",
                            "Give one of the two another name.");
            }
            const auto kind = kind_of(versions_[i]);
            if (!kind) return kind;
            if (kind == TextKind::Tiled)
                return fail(versions_[i].name, "", "is a Tiled map",
                            "Convert the three to .earshot, and merge those.");
            if (common.value_or(*kind) != *kind)
                return fail(versions_[i].name, "", "is another kind of file than " + versions_[0].name);
            common = *kind;
        }
        return *common;
    }

    Path project_of(const Level& level) const {
        return files_.project.empty() ? project_folder_of(level, home_) : files_.project;
    }

    /// They only name things, so rules that are in conflict themselves do not stop a merge.
    static Rules rules_of(const Path& project) {
        Rules rules = load_rules(project).value_or(Rules());
        rules.game = read_game_definition(project).value_or(GameDefinition());
        return rules;
    }

    Result<MergedLevel> merge_three(Three<Level> levels) const {
        const Rules rules = rules_of(project_of(levels[1]));
        auto merged = merge_levels(std::move(levels[0]), {std::move(levels[1]), std::move(levels[2])}, rules);
        if (!merged) merged.error().file = home_.string();
        return merged;
    }

    Level with_reported(Level level, std::span<const MergeConflict> conflicts) {
        for (const MergeConflict& conflict : conflicts)
            merged_.conflicts.push_back(
                {conflict.message(), conflict.setting.empty() ? std::optional(conflict.at) : std::nullopt});
        return with_conflicts(std::move(level), conflicts);
    }

    /// The text of the one side that changed anything, which then stays as it was typed.
    std::optional<std::string> only_changed_text() const {
        const auto& [base, ours, theirs] = versions_;
        if (theirs.text == base.text || theirs.text == ours.text) return ours.text;
        return ours.text == base.text ? std::optional(theirs.text) : std::nullopt;
    }

    Result<> merge_native() {
        Three<Level> levels;
        for (std::size_t i = 0; i < levels.size(); ++i) {
            auto level = parse_native(versions_[i].text, versions_[i].name, lookup_);
            if (!level) return fail(level);
            levels[i] = std::move(*level);
        }
        if (auto text = only_changed_text()) {
            merged_.text = std::move(*text);
            return {};
        }
        auto merged = merge_three(std::move(levels));
        if (!merged) return fail(merged);
        const Level level = with_reported(with_reported(std::move(merged->level), merged->map_conflicts),
                                          merged->other_conflicts);
        auto text = print_native(level, home_.string());
        if (!text) return fail(text);
        merged_.text = std::move(*text);
        return {};
    }

    Result<Three<Level>> parse_game_levels(const Three<FileVersion>& texts) const {
        Three<Level> levels;
        for (std::size_t i = 0; i < levels.size(); ++i) {
            auto loaded = parse_game_level(texts[i].text, texts[i].name, lookup_);
            if (!loaded) return fail(loaded);
            levels[i] = std::move(loaded->level);
        }
        return levels;
    }

    Result<> add_maps(Three<Level>& levels, const Three<FileVersion>& texts,
                      bool with_their_conflicts) const {
        for (std::size_t i = 0; i < levels.size(); ++i) {
            auto map =
                parse_map_text(texts[i].text, texts[i].name, lookup_(levels[i].settings.project).walls);
            if (!map) return fail(map);
            levels[i].tiles = std::move(map->tiles);
            for (Entity& conflict : map->conflicts) {
                if (with_their_conflicts) levels[i].entities.add(EntityKind::Conflict, std::move(conflict));
            }
        }
        return {};
    }

    /// The other file of a game level, as it was when each version was committed.
    std::optional<Three<FileVersion>> from_git(const Path& other) const {
        auto texts = files_.home.empty() ? std::nullopt
                                         : texts_in_same_commits(home_, files_.base, files_.sides, other);
        if (!texts) return std::nullopt;
        return Three<FileVersion>{
            {{.text = texts->base}, {.text = texts->sides.ours}, {.text = texts->sides.theirs}}};
    }

    std::optional<Three<FileVersion>> maps_beside(const Three<Level>& levels) const {
        Three<FileVersion> maps;
        for (std::size_t i = 0; i < maps.size(); ++i) {
            const Path file = map_path(versions_[i].file, levels[i].settings.map_file);
            auto text = read_file(file);
            if (!text || !is_level_file(versions_[i].file)) return std::nullopt;
            maps[i] = {file, file.string(), std::move(*text)};
        }
        return maps;
    }

    std::string merged_map_stamp() const {
        const auto stamp = [&](std::size_t version) { return map_stamp_in(versions_[version].text); };
        if (stamp(1) == stamp(0) || stamp(1) == stamp(2)) return stamp(2);
        return stamp(2) == stamp(0) ? stamp(1) : map_stamp_for(stamp(1) + stamp(2));
    }

    Result<> merge_game_level() {
        auto levels = parse_game_levels(versions_);
        if (!levels) return fail(levels);
        const auto own_maps = maps_beside(*levels);
        if (own_maps) {
            if (auto added = add_maps(*levels, *own_maps, true); !added) return added;
        } else if (auto text = only_changed_text()) {
            merged_.text = std::move(*text);
            return {};
        } else if (const auto maps = from_git(map_path(home_, (*levels)[1].settings.map_file));
                   !maps || !add_maps(*levels, *maps, false)) {
            for (Level& level : *levels) level.tiles = Tiles({1, 1});
            merged_.lacked_maps = true;
        }
        auto merged = merge_three(std::move(*levels));
        if (!merged) return fail(merged);
        // Git merges the map in a turn of its own.
        if (!own_maps) merged->map_conflicts.clear();
        Level level = with_reported(with_reported(std::move(merged->level), merged->map_conflicts),
                                    merged->other_conflicts);
        set_map_stamp(level, merged_map_stamp());
        auto files = game_level_files(level, home_, EditorKey::Keep);
        if (!files) return fail(files);
        merged_.text = std::move(files->back().bytes);
        if (own_maps) {
            merged_.map_text = std::move(files->front().bytes);
            merged_.map_file = level.settings.map_file;
        }
        return {};
    }

    /// Its things show where a line was inserted, and the level's own turn must find the same.
    Three<Level> levels_on_map() const {
        const Path folder = assets_folder_of(home_) / "levels";
        const auto users = MapUsers(folder).others_using(folder / "config.json", home_.filename().string());
        const auto texts = users.empty() ? std::nullopt : from_git(folder / users.front().filename());
        if (auto levels = texts ? parse_game_levels(*texts) : fail("", "", "")) {
            for (Level& level : *levels) level.entities.of(EntityKind::Conflict).clear();
            return std::move(*levels);
        }
        Level bare;
        bare.entities.add(EntityKind::Player, {.at = {-1, -1}});
        return {bare, bare, bare};
    }

    Result<> merge_map() {
        Three<Level> levels = levels_on_map();
        if (auto added = add_maps(levels, versions_, true); !added) return added;
        if (auto text = only_changed_text()) {
            merged_.text = std::move(*text);
            return {};
        }
        auto merged = merge_three(std::move(levels));
        if (!merged) return fail(merged);
        const Level level = with_reported(std::move(merged->level), merged->map_conflicts);
        merged_.text = print_map_text(level.tiles, level.entities.of(EntityKind::Conflict));
        return {};
    }

    Result<> merge_prefab() {
        Three<Fragment> prefabs;
        for (std::size_t i = 0; i < prefabs.size(); ++i) {
            auto prefab = parse_fragment(versions_[i].text, versions_[i].name);
            if (!prefab) return fail(prefab);
            prefabs[i] = std::move(*prefab);
        }
        const MergedPrefab merged =
            merge_prefabs(prefabs[0], {prefabs[1], prefabs[2]}, rules_of(project_of({})));
        for (const MergeConflict& conflict : merged.conflicts)
            merged_.conflicts.push_back({conflict.message(), conflict.at});
        // A prefab has no place for a conflict, so the markers keep it from being used until one side is
        // chosen.
        merged_.text = merged.conflicts.empty()
                           ? only_changed_text().value_or(print_fragment(merged.fragment))
                           : with_conflict_markers(print_fragment(merged.resolved.ours),
                                                   print_fragment(merged.resolved.theirs));
        return {};
    }

    Result<> merge_other_json() {
        Three<Json> roots;
        bool are_rules = true;
        const GameDefinition game = read_game_definition(project_of({})).value_or(GameDefinition());
        for (std::size_t i = 0; i < roots.size(); ++i) {
            roots[i] = parse_json(versions_[i].text, "")->root;
            are_rules = are_rules && rules_from_json(roots[i], "", game);
        }
        MergedJson merged = merge_json(roots[0], roots[1], roots[2]);
        if (const auto rules = rules_from_json(merged.value, "", game); are_rules && !rules) {
            return fail(home_.string(), rules.error().place,
                        "the game would refuse both sides' changes together: " + rules.error().cause,
                        "Make one side's change again by hand.");
        }
        for (const JsonClash& clash : merged.clashes) merged_.conflicts.push_back({describe(clash)});
        add_json_conflicts(merged.value, merged.clashes);
        const auto text = only_changed_text();
        auto spliced = text ? *text : json_text_with(versions_[1].text, merged.value, versions_[1].name);
        if (!spliced) return fail(spliced);
        merged_.text = std::move(*spliced);
        return {};
    }

    const MergeFiles& files_;
    Path home_;
    AdditionsLookup lookup_;
    Three<FileVersion> versions_;
    MergedFile merged_;
};

}  // namespace

Result<MergedFile> merge_files(const MergeFiles& files) {
    return FileMerge(files).merge();
}

}  // namespace earshot
