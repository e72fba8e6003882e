#include "formats/saving/write_plan.h"

#include <algorithm>
#include <set>

#include "formats/project/level_file.h"
#include "formats/saving/export_log.h"
#include "formats/saving/file_history.h"

namespace earshot {
namespace {

/// All that changes but outputs, which can be made again, and the game levels whose maps change.
std::vector<Path> files_to_keep(const WritePlan& plan, std::span<const Conflict> conflicts) {
    std::set<Path> changed;
    for (std::size_t i = 0; i < plan.files.size(); ++i) {
        const FileContent& file = plan.files[i];
        if (plan.origins[i].kind == FileOrigin::Kind::Output || !is_present(file.path) ||
            is_folder(file.path))
            continue;
        const bool map_changes = format_of(file.path) == LevelFormat::Game && i > 0 &&
                                 format_of(plan.files[i - 1].path) == LevelFormat::MapText &&
                                 changed.contains(plan.files[i - 1].path);
        if (map_changes || read_file(file.path) != file.bytes) changed.insert(file.path);
    }
    for (const Conflict& conflict : conflicts) changed.insert(conflict.file);
    return {changed.begin(), changed.end()};
}

/// Whether the plan saves a game level as the source that lies beside it, which makes that level its export.
bool becomes_source(const WritePlan& plan) {
    if (plan.files.size() != 1 || format_of(plan.files.front().path) != LevelFormat::Native) return false;
    return plan.known.has(Path(plan.files.front().path).replace_extension(".json"));
}

/// It is done before the files are written, so that no kill can leave an export that the log lacks.
Result<> log_exports(const WritePlan& plan, const Path& state_folder) {
    const auto is_edit = [](const FileOrigin& origin) { return origin.kind == FileOrigin::Kind::Edit; };
    if (std::ranges::all_of(plan.origins, is_edit) && !becomes_source(plan)) return {};
    ExportLog log(state_folder);
    if (becomes_source(plan)) {
        for (const auto& [part, hash] : plan.known.hashes()) log.add(part, plan.files.front().path, hash);
    }
    for (std::size_t i = 0; i < plan.files.size(); ++i) {
        const FileContent& file = plan.files[i];
        const FileOrigin& origin = plan.origins[i];
        if (origin.kind != FileOrigin::Kind::Output && origin.source.empty()) continue;
        log.add(file.path, origin.source, file.bytes);
        // These formats hold all of a level, so converting one back over its source loses nothing.
        if (origin.kind != FileOrigin::Kind::Export || !format_traits(file.path).lossless) continue;
        for (const Path& part : level_files_on_disk(origin.source))
            log.add(part, file.path, read_file(part).value_or(""));
    }
    return log.save();
}

Result<> write_with_folders(std::span<const FileContent> files) {
    std::set<Path, std::greater<>> new_folders;
    Result<> written;
    for (const FileContent& file : files) {
        for (Path folder = file.path.parent_path(); folder.has_relative_path() && !is_present(folder);
             folder = folder.parent_path())
            new_folders.insert(folder);
        if (written) written = make_folder(file.path.parent_path());
    }
    if (written) written = replace_files(files);
    if (written) return {};
    std::error_code ignored;
    for (const Path& folder : new_folders) {
        if (is_folder(folder)) std::filesystem::remove(folder, ignored);
    }
    return written;
}

Result<WriteWarnings> keep_and_write(const WritePlan& plan, const Path& state_folder,
                                     std::span<const Conflict> conflicts) {
    WriteWarnings warnings;
    const std::vector<Path> replaced = files_to_keep(plan, conflicts);
    if (const auto kept = FileHistory(state_folder).keep(replaced); !kept) {
        const std::string cause = "its earlier version cannot be kept: " + describe(kept.error());
        if (!conflicts.empty()) return fail(conflicts.front().file.string(), "", cause);
        warnings.push_back({replaced.back().string(), "", cause});
    }
    // Without its entries, the next export only has less to go by.
    [[maybe_unused]] const Result<> logged = log_exports(plan, state_folder);
    const Result<> written = plan.makes_folders ? write_with_folders(plan.files) : replace_files(plan.files);
    if (!written) return fail(written);
    return warnings;
}

}  // namespace

void WritePlan::add(FileContent file, const FileOrigin& origin) {
    files.push_back(std::move(file));
    origins.push_back(origin);
}

void WritePlan::add_all(std::vector<FileContent> more, const FileOrigin& origin) {
    for (FileContent& file : more) add(std::move(file), origin);
}

WritePlan plan_edit(const Path& file, std::string bytes) {
    WritePlan plan;
    plan.add({file, std::move(bytes)});
    return plan;
}

WritePlan plan_output(const Path& file, std::string bytes, bool (*is_output)(std::string_view)) {
    WritePlan plan;
    plan.add({file, std::move(bytes)}, {.kind = FileOrigin::Kind::Output, .is_output = is_output});
    return plan;
}

Result<WriteWarnings> write_plan(const WritePlan& plan, const WriteContext& context) {
    return write_or_refuse(plan, context, true);
}

Result<WriteWarnings> write_or_refuse(const WritePlan& plan, const WriteContext& context, bool force) {
    const std::vector<Conflict> conflicts = find_conflicts(plan, context);
    if (!force && !conflicts.empty()) return std::unexpected(refusal_of(conflicts.back()));
    return keep_and_write(plan, context.state_folder, conflicts);
}

Result<> reserve_outputs(std::span<const Path> files, bool (*is_output)(std::string_view),
                         const Path& state_folder, bool force) {
    std::vector<Path> others;
    std::ranges::copy_if(files, std::back_inserter(others), [&](const Path& file) {
        const std::string bytes = read_file(file).value_or("");
        return !bytes.empty() && !is_output(bytes);
    });
    if (!force && !others.empty())
        return std::unexpected(refusal_of({others.front(), "holds notes or other work"}));
    return FileHistory(state_folder).keep(others);
}

Error refusal_of(const Conflict& conflict) {
    return {conflict.file.string(), "", conflict.reason + ", so nothing was written",
            "Use --force to replace it; `earshot history` then lists what it held."};
}

}  // namespace earshot
