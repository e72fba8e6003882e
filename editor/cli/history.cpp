#include "editor/cli/command.h"
#include "formats/files/user_folders.h"
#include "formats/saving/file_history.h"
#include "runtime/player/console/console.h"

namespace earshot::cli {
namespace {

Result<int> run_history(const Path& file, const CommonOptions& common) {
    if (is_folder(file)) return fail(file.string(), "", "is a folder", "Name a level, a map or config.json.");
    const std::vector<FileVersion> versions = FileHistory(find_user_folders().state).versions_of(file);
    // A file that has been deleted still has its history.
    if (versions.empty() && !is_present(file))
        return fail(file.string(), "", "does not exist, and no earlier version of it is kept");
    Json list = Json::array();
    for (const FileVersion& version : versions) {
        list.items.push_back(Json::object()
                                 .set("time", Json::string(iso_time_text(version.time)))
                                 .set("file", Json::string(version.file.string())));
        if (!common.json) console::print("{}  {}\n", local_time_text(version.time), version.file.string());
    }
    if (common.json) print(Json::object().set("versions", std::move(list)));
    if (!common.json && versions.empty())
        console::print(stderr, "No earlier version of {} is kept.\n", file.string());
    return kExitOk;
}

}  // namespace

Run declare_history(CLI::App& command) {
    auto file = std::make_shared<std::string>();
    command.add_option("FILE", *file, "A level, a map or config.json")->required();
    return [file](const CommonOptions& common) { return run_history(*file, common); };
}

}  // namespace earshot::cli
