#pragma once

#include <string>
#include <vector>

#include "formats/saving/known_files.h"

// The one way in which Earshot's programs write a user's files. docs/files.md gives the rule to users.

namespace earshot {

/// What a file is to be, which decides what it may replace. Any may replace an empty file, or one that still
/// holds what Earshot last read from it.
struct FileOrigin {
    enum class Kind : std::uint8_t {
        Edit,    ///< A save. It replaces nothing else.
        Export,  ///< A part of the level in `source`. It replaces an earlier version of that level.
        Copy,    ///< Of `source`, a file of a project. It replaces an earlier copy.
        Output,  ///< A picture, report, page or replay. It replaces another of its kind that nobody has
                 ///< edited.
    };
    Kind kind = Kind::Edit;
    Path source;                                    ///< Empty for a level that has never been saved.
    bool (*is_output)(std::string_view) = nullptr;  ///< Whether Earshot made a file that holds these bytes.
};

/// Files that are written all together, or not at all. A level's own file comes after its map or tileset.
struct WritePlan {
    std::vector<FileContent> files;
    std::vector<FileOrigin> origins;  ///< One for each file.
    KnownFiles known;                 ///< What was read to make them.
    bool makes_folders = false;

    void add(FileContent file, const FileOrigin& origin = {});
    void add_all(std::vector<FileContent> more, const FileOrigin& origin = {});
};

WritePlan plan_edit(const Path& file, std::string bytes);
WritePlan plan_output(const Path& file, std::string bytes, bool (*is_output)(std::string_view));

struct WriteContext {
    Path state_folder;
    /// A command cannot ask. So where Earshot has no record of a file, it goes by the level's name and the
    /// files' dates.
    bool is_command = false;
};

/// A file that holds something which the plan would destroy.
struct Conflict {
    Path file;
    std::string reason;       ///< Follows the file's name: "holds another level".
    bool was_edited = false;  ///< It is an export of this source that has been edited, or seems to be.
};

using WriteWarnings = std::vector<Error>;

/// Changes nothing, but for finishing a save that was cut short.
std::vector<Conflict> find_conflicts(const WritePlan& plan, const WriteContext& context);

/// Writes the files, whatever they replace, and keeps what is replaced in the history
/// first. If the history cannot be written, that stops a plan with conflicts, and is returned as a warning
/// for any other.
Result<WriteWarnings> write_plan(const WritePlan& plan, const WriteContext& context);

/// For a command: refuses a plan that has conflicts, unless `force`.
Result<WriteWarnings> write_or_refuse(const WritePlan& plan, const WriteContext& context, bool force);
/// The same rule for outputs that will be written later, when it is too late to refuse. Those that hold
/// anything else are refused or, with `force`, kept in the history now.
Result<> reserve_outputs(std::span<const Path> files, bool (*is_output)(std::string_view),
                         const Path& state_folder, bool force);
/// It names the file and `--force`.
Error refusal_of(const Conflict& conflict);

}  // namespace earshot
