// Decides whether a planned file would destroy something.

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "formats/files/run_program.h"
#include "formats/model/text.h"
#include "formats/native/native_file.h"
#include "formats/project/level_file.h"
#include "formats/saving/export_log.h"
#include "formats/saving/file_history.h"
#include "formats/saving/level_save.h"
#include "formats/saving/write_plan.h"

namespace earshot {
namespace {

/// How far back in a source's history an export is looked for.
constexpr std::size_t kMaxVersionsCompared = 20;

std::filesystem::file_time_type modified_at(std::span<const Path> files) {
    auto latest = std::filesystem::file_time_type::min();
    std::error_code ignored;
    for (const Path& file : files) latest = std::max(latest, std::filesystem::last_write_time(file, ignored));
    return latest;
}

Result<LoadedLevel> read_any_level(const Path& file) {
    return read_level(file, {.guess_wall_layer = true});
}

/// The latest that git has of a `.earshot` level. None in a shallow clone, which lacks the earlier ones.
std::vector<Level> committed_versions_of(const Path& source) {
    if (format_of(source) != LevelFormat::Native) return {};
    const auto git = [folder = absolute_path(source).parent_path().string()](std::vector<std::string> words) {
        words.insert(words.begin(), {"git", "--literal-pathspecs", "-C", folder});
        return run_program(std::move(words)).value_or("");
    };
    if (trimmed(git({"rev-parse", "--is-shallow-repository"})) != "false") return {};
    const std::string name = source.filename().string();
    std::istringstream commits(
        git({"rev-list", "-n", std::to_string(kMaxVersionsCompared), "HEAD", "--", name}));
    std::vector<Level> versions;
    for (std::string commit; commits >> commit;) {
        if (auto level = parse_native(git({"cat-file", "blob", fmt::format("{}:./{}", commit, name)}), name))
            versions.push_back(std::move(*level));
    }
    return versions;
}

/// Whether a grid holds just what Earshot would write for it.
bool is_as_written(const Level& level, const Path& file, std::string_view bytes) {
    if (format_traits(file).lossless) return false;
    const auto files = level_files(level, file);
    return files && files->back().bytes == bytes;
}

/// Whether `level` has the notes and as many pinned checks as `other`.
bool has_annotations_of(const Level& level, const Level& other) {
    std::set<std::string_view> texts;
    for (const Entity& note : level.notes()) texts.insert(note.text);
    const auto is_kept = [&](const Entity& note) { return texts.contains(note.text); };
    return level.settings.pinned.size() >= other.settings.pinned.size() &&
           std::ranges::all_of(other.notes(), is_kept);
}

class ConflictFinder {
public:
    ConflictFinder(const WritePlan& plan, const WriteContext& context) : plan_(plan), context_(context) {}

    std::vector<Conflict> find() {
        std::vector<Conflict> conflicts;
        // A project's copies come after its levels, and are judged by how those went.
        for (std::size_t i = 0; i < plan_.files.size(); ++i) {
            const Path& file = plan_.files[i].path;
            if (!is_present(file) || is_folder(file)) continue;
            const auto bytes = read_file(file);
            const bool unchanged = bytes == plan_.files[i].bytes;
            std::optional<Conflict> conflict;
            if (!bytes) conflict = {file, bytes.error().cause};
            if (bytes && !unchanged && !trimmed(*bytes).empty()) conflict = judge(i, *bytes);
            if (conflict) conflicts.push_back(std::move(*conflict));
            holds_own_level_ = holds_own_level_ || (!conflict && is_level_file(file));
        }
        return conflicts;
    }

private:
    const ExportLog& log() {
        if (!log_) log_.emplace(context_.state_folder);
        return *log_;
    }

    std::optional<Conflict> judge(std::size_t index, std::string_view bytes) {
        const Path& file = plan_.files[index].path;
        const FileOrigin& origin = plan_.origins[index];
        if (format_traits(file).foreign) {
            if (const auto there = read_any_level(file);
                there && there->import && !is_as_written(there->level, file, bytes))
                return Conflict{file, "has data that a level cannot store"};
        }
        if (plan_.known.holds(file, bytes)) return std::nullopt;
        if (origin.kind != FileOrigin::Kind::Edit && log().has(file, origin.source, bytes))
            return std::nullopt;
        switch (origin.kind) {
        case FileOrigin::Kind::Export: return judge_export(index);
        case FileOrigin::Kind::Copy: return judge_copy(file, origin.source);
        case FileOrigin::Kind::Output:
            if (log().has(file, origin.source))
                return Conflict{file, "has been edited since Earshot wrote it"};
            if (origin.is_output(bytes)) return std::nullopt;
            return Conflict{file, "was not created by Earshot"};
        case FileOrigin::Kind::Edit: break;
        }
        return Conflict{file, plan_.known.has(file) ? "has changed since Earshot read it" : "already exists"};
    }

    std::optional<Conflict> judge_copy(const Path& file, const Path& source) {
        if (log().has(file, source)) return Conflict{file, "has been edited since it was exported", true};
        const auto is_same = [bytes = read_file(file)](const FileVersion& old) {
            return read_file(old.file) == bytes;
        };
        if (std::ranges::any_of(earlier_versions_of(source), is_same)) return std::nullopt;
        if (context_.is_command && holds_own_level_ && modified_at({&file, 1}) < modified_at({&source, 1}))
            return std::nullopt;
        return Conflict{file, "differs from the project's"};
    }

    std::optional<Conflict> judge_export(std::size_t index) {
        const Path& file = plan_.files[index].path;
        const Path& source = plan_.origins[index].source;
        // A merge writes a map with no level after it.
        const bool is_map = format_of(file) == LevelFormat::MapText && index + 1 < plan_.files.size();
        const Path& level_file = plan_.files[is_map ? index + 1 : index].path;
        const auto is_this = [&](const Path& part) { return is_same_file(part, file); };
        if (is_map && std::ranges::none_of(level_files_on_disk(level_file), is_this))
            return Conflict{file, "is not the map of this level"};
        const auto there = read_any_level(level_file);
        if (!there) return Conflict{file, "cannot be read as a level"};

        const auto own = read_any_level(source);
        const bool keeps_annotations = own && has_annotations_of(own->level, there->level);
        if (keeps_annotations && is_version_of(source, own->level, there->level)) return std::nullopt;
        const std::vector<Level> committed = committed_versions_of(source);
        const auto matches = [text = gameplay_text(there->level)](const Level& old) {
            return gameplay_text(old) == text;
        };
        if (keeps_annotations && std::ranges::any_of(committed, matches)) return std::nullopt;
        if (plan_.known.has(file) || (!source.empty() && log().has(file, source)))
            return Conflict{file, "has been edited since it last matched this level", true};
        const std::string name = display_name(there->level, level_file);
        if (!own || name != display_name(own->level, source))
            return Conflict{file, fmt::format("holds another level, \"{}\"", name)};
        if (!keeps_annotations) return Conflict{file, "has notes or pinned checks that would be lost", true};
        if (!committed.empty())
            return Conflict{file, "matches no recent commit of " + source.filename().string(), true};
        if (modified_at({&file, 1}) >= modified_at(level_files_on_disk(source)))
            return Conflict{file, fmt::format("is newer than {}, and differs", source.filename().string()),
                            true};
        if (context_.is_command) return std::nullopt;
        return Conflict{file, "holds another version of this level"};
    }

    std::vector<FileVersion> earlier_versions_of(const Path& source) const {
        std::vector<FileVersion> versions = FileHistory(context_.state_folder).versions_of(source);
        versions.resize(std::min(versions.size(), kMaxVersionsCompared));
        return versions;
    }

    /// So is a colleague's export, which came through version control along with the source.
    bool is_version_of(const Path& source, const Level& now, const Level& level) const {
        const std::string text = gameplay_text(level);
        return text == gameplay_text(now) ||
               std::ranges::any_of(earlier_versions_of(source), [&](const FileVersion& version) {
                   const auto old = read_any_level(version.file);
                   return old && gameplay_text(old->level) == text;
               });
    }

    const WritePlan& plan_;
    const WriteContext& context_;
    std::optional<ExportLog> log_;
    bool holds_own_level_ = false;  ///< The destination has one of the plan's levels already.
};

}  // namespace

std::vector<Conflict> find_conflicts(const WritePlan& plan, const WriteContext& context) {
    // If this fails, so does the write, which says why.
    if (!plan.files.empty() && !finish_interrupted_replace(plan.files.back().path)) return {};
    return ConflictFinder(plan, context).find();
}

}  // namespace earshot
