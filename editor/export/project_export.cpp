#include "editor/export/project_export.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "editor/analysis/checks/checks.h"
#include "editor/project/picture_list.h"
#include "editor/project/project_levels.h"
#include "formats/config/config_text.h"
#include "formats/game/rules_file.h"
#include "formats/media/media_bytes.h"
#include "formats/media/pack.h"
#include "formats/project/level_file.h"
#include "formats/project/prefab_files.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

struct LevelToExport {
    Path file;
    Path target;
    Level level;
    /// The game takes its files as they are, and none of its instances is older than its prefab.
    bool is_up_to_date = false;
};

class ProjectExporter {
public:
    ProjectExporter(Path source, Path game, JobProgress& progress, std::stop_token stop)
        : source_(std::move(source)), game_(std::move(game)), progress_(progress), stop_(std::move(stop)) {}

    Result<ProjectExportPlan> plan() {
        const Path rules_from = is_present(rules_path(source_)) ? source_ : game_;
        auto rules = load_rules(rules_from);
        if (!rules) return fail(rules);
        auto own = read_game_definition(source_);
        if (!own) return fail(own);
        rules->game = definition_ = std::move(*own);
        auto levels = read_levels(*rules);
        if (!levels) return fail(levels);
        plan_.levels = levels->size();
        if (is_project(source_)) add_problems(check_project(source_, *rules));
        if (const auto judged = adopt_destination(*rules); !judged) return fail(judged);
        refuse_levels(*levels, *rules);
        if (!plan_.refusals.empty()) return std::move(plan_);

        note_other_maps(*levels);
        // The game's own levels go first, and of those the unchanged ones, so that they keep the names of
        // their maps.
        std::ranges::stable_sort(*levels, {}, [](const LevelToExport& level) {
            return format_of(level.file) != LevelFormat::Game ? 2 : level.is_up_to_date ? 0 : 1;
        });
        for (LevelToExport& level : *levels) {
            if (const auto added = add_level(level); !added) return fail(added);
        }
        if (const auto copied = add_project_files(); !copied) return fail(copied);
        plan_.makes_folders = true;
        return std::move(plan_);
    }

private:
    /// A game with no earshot.json is the stock one, and copying a file into it would not change its code.
    bool brings_definition() const {
        return is_present(game_definition_path(source_)) &&
               (!is_project(game_) || is_present(game_definition_path(game_)));
    }

    /// Gives the rules the definition that the destination will have.
    Result<> adopt_destination(Rules& rules) {
        if (brings_definition()) return {};
        auto theirs = read_game_definition(game_);
        if (!theirs) return fail(theirs);
        rules.game = std::move(*theirs);
        if (definition_.sounds.empty() || !is_present(rules_path(source_))) return {};
        if (const auto read = read_rules(rules_path(source_), rules.game); !read) {
            add_problems({{rules_path(source_),
                           {{.message = fmt::format("{}: {}", read.error().place, read.error().cause),
                             .severity = Severity::Error,
                             .rule = "unknown-sound",
                             .blocks_export = true}}}});
        }
        return {};
    }

    void add_problems(const std::vector<FileProblems>& files) {
        for (const FileProblems& file : files) {
            for (const Problem& problem : file.problems)
                (problem.blocks_export ? plan_.refusals : plan_.warnings).push_back({file.file, {problem}});
        }
    }

    Result<std::vector<LevelToExport>> read_levels(const Rules& rules) {
        const std::vector<Path> files = project_level_files(source_, rules);
        if (files.empty()) return fail(source_.string(), "", "contains no levels");
        std::vector<LevelToExport> levels;
        std::map<Path, Path> sources;
        progress_.set_total(static_cast<int>(files.size()));
        for (const Path& file : files) {
            if (stop_.stop_requested()) return fail(source_.string(), "", "the export was cancelled");
            progress_.advance();
            std::string name = listed_name_of(source_, file);
            if (name.empty()) name = file.stem().string() + ".json";
            const Path target = game_ / "levels" / name;
            if (const auto usable = check_level_name(file.stem().string()); !usable)
                return fail(file.string(), "", usable.error().cause, usable.error().advice);
            if (const auto [first, is_new] = sources.emplace(target, file); !is_new) {
                return fail(file.string(), "",
                            fmt::format("would be {}, as would {}", name, first->second.string()),
                            "Rename one of them.");
            }
            if (const auto replaceable = check_replaceable(target); !replaceable) return fail(replaceable);
            if (is_same_file(file, target)) plan_.known.add(known_level_files(file));
            auto loaded = read_level(file);
            if (!loaded) return fail(loaded);
            const auto updated =
                update_instances(loaded->level, project_folder_of(loaded->level, file), file);
            if (!updated) return fail(updated);
            levels.push_back(
                {file, target, std::move(loaded->level), loaded->remarks.empty() && updated->empty()});
        }
        return levels;
    }

    void refuse_levels(const std::vector<LevelToExport>& levels, const Rules& rules) {
        PackSource pictures_from{is_present(source_ / "textures.json") ? source_ : game_};
        std::optional<AssetPack> pictures;
        if (is_present(pictures_from.project / "textures.json")) pictures = load_pictures(pictures_from);
        for (const LevelToExport& level : levels) {
            std::vector<Problem> refusals =
                export_refusals({level.level, rules, pictures ? &*pictures : nullptr});
            if (!refusals.empty()) plan_.refusals.push_back({level.file, std::move(refusals)});
        }
    }

    /// The maps of the game's levels that this export leaves as they are.
    void note_other_maps(const std::vector<LevelToExport>& levels) {
        std::set<Path> replaced;
        for (const LevelToExport& level : levels) replaced.insert(absolute_path(level.target));
        for (const Path& other : find_levels(game_ / "levels").value_or(std::vector<Path>())) {
            if (format_of(other) != LevelFormat::Game || replaced.contains(absolute_path(other))) continue;
            const std::string map = map_named_by(other);
            if (!map.empty()) maps_[map_path(other, map)] = read_file(map_path(other, map)).value_or("");
        }
    }

    /// The map keeps its name unless another level has a different map under that one.
    Result<std::vector<FileContent>> files_for(LevelToExport& level, EditorKey key) const {
        std::string& map_file = level.level.settings.map_file;
        for (const std::string& name : {std::string(map_file), level.target.stem().string() + ".txt"}) {
            if (!is_safe_map_name(name)) continue;
            map_file = name;
            auto files = game_level_files(level.level, level.target, key);
            const auto used = files ? maps_.find(files->front().path) : maps_.end();
            if (used == maps_.end() || used->second == files->front().bytes) return files;
        }
        return fail(map_path(level.target, map_file).string(), "", "is the map of another level",
                    fmt::format("Rename {}.", level.file.filename().string()));
    }

    Result<> add_level(LevelToExport& level) {
        const bool in_place = is_same_file(level.file, level.target);
        const std::string stored_map = level.level.settings.map_file;
        if (in_place) note_resized_map(level.level, level.target);
        auto files = files_for(level, in_place ? EditorKey::Keep : EditorKey::LeaveOut);
        if (!files) return fail(files);
        const bool is_new_map = maps_.emplace(files->front().path, files->front().bytes).second;
        // A level that is where the game wants it, and as the game wants it, keeps its bytes.
        if (in_place && level.is_up_to_date && level.level.settings.map_file == stored_map) {
            for (FileContent& file : *files) file.bytes = read_file(file.path).value_or(file.bytes);
        }
        const FileOrigin origin = in_place ? FileOrigin() : FileOrigin{FileOrigin::Kind::Export, level.file};
        if (is_new_map || !is_planned(files->front().path)) plan_.add(std::move(files->front()), origin);
        plan_.add(std::move(files->back()), origin);
        return {};
    }

    bool is_planned(const Path& file) const {
        return std::ranges::find(plan_.files, file, &FileContent::path) != plan_.files.end();
    }

    /// Relative to the project, with config.json last. None leads out of it.
    std::vector<Path> project_files() const {
        std::set<Path> names;
        for (const std::string& picture : picture_files(read_picture_list({source_}).value_or(Json()), {})) {
            if (is_safe_map_name(picture)) names.insert(Path(picture).lexically_normal());
        }
        if (brings_definition()) {
            names.insert(game_definition_path({}));
            for (const WallDefinition& wall : definition_.walls) {
                if (!wall.picture.empty()) names.insert(Path(wall.picture).lexically_normal());
            }
        }
        for (const auto& [folder, ending] : {std::pair{"sounds", ".wav"}, {"music", ".mp3"}}) {
            for (const Path& file : files_in(source_ / folder, ending))
                names.insert(folder / file.filename());
        }
        std::vector<Path> files(names.begin(), names.end());
        files.emplace_back("textures.json");
        files.push_back(rules_path({}));
        return files;
    }

    /// The game keeps the pictures that a partial project leaves to the built-in pack.
    Result<> add_to_picture_list() {
        ProjectFiles theirs{game_};
        const auto own = read_picture_list({source_});
        auto list = own ? read_picture_list(theirs) : own;
        if (!list) return fail(list);
        add_picture_entries(*own, *list);
        if (auto written = write_picture_list(theirs, std::move(*list)); !written) return written;
        const Path file = game_ / kPictureListName;
        plan_.known.add(file, read_file(file).value_or(""));
        plan_.add({file, theirs.read(kPictureListName).value_or("")});
        return {};
    }

    Result<> add_project_files() {
        if (is_same_file(source_, game_)) return {};
        for (const Path& name : project_files()) {
            if (!is_present(source_ / name)) continue;
            if (name == kPictureListName && is_present(game_ / name) &&
                is_partial_list(read_picture_list({source_}).value_or(Json()))) {
                if (auto added = add_to_picture_list(); !added) return added;
                continue;
            }
            auto bytes = read_file(source_ / name);
            if (!bytes) return fail(bytes);
            // A note that stands for a file which Git LFS has not fetched must not replace the real one.
            if (bytes->starts_with(kLfsPointerStart) && is_present(game_ / name)) continue;
            if (name.extension() == ".json") *bytes = text_for_game(*bytes, definition_);
            plan_.add({game_ / name, std::move(*bytes)}, {FileOrigin::Kind::Copy, source_ / name});
        }
        return {};
    }

    Path source_;
    Path game_;
    JobProgress& progress_;
    std::stop_token stop_;
    GameDefinition definition_;  ///< The source's.
    ProjectExportPlan plan_;
    std::map<Path, std::string> maps_;  ///< What each map that is spoken for will hold.
};

}  // namespace

Result<ProjectExportPlan> plan_project_export(const Path& source, const Path& game) {
    JobProgress unwatched;
    return plan_project_export(source, game, unwatched, {});
}

Result<ProjectExportPlan> plan_project_export(const Path& source, const Path& game, JobProgress& progress,
                                              const std::stop_token& stop) {
    return ProjectExporter(source, normal_path(game), progress, stop).plan();
}

}  // namespace earshot
