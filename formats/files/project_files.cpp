#include "formats/files/project_files.h"

#include <set>

#include "formats/files/folder_entries.h"

namespace earshot {

bool ProjectFiles::has(std::string_view name) const {
    const auto found = unsaved.find(name);
    return found != unsaved.end() ? found->second != nullptr : !folder.empty() && is_present(folder / name);
}

Result<std::string> ProjectFiles::read(std::string_view name) const {
    const auto found = unsaved.find(name);
    if (found == unsaved.end() && !folder.empty()) return read_file(folder / name);
    if (found != unsaved.end() && found->second) return *found->second;
    return fail((folder / name).string(), "", "is missing");
}

SharedBytes ProjectFiles::bytes_of(std::string_view name) const {
    if (const auto found = unsaved.find(name); found != unsaved.end()) return found->second;
    Result<std::string> bytes = read(name);
    return bytes ? std::make_shared<const std::string>(std::move(*bytes)) : nullptr;
}

std::vector<std::string> ProjectFiles::stems_in(std::string_view subfolder, std::string_view ending) const {
    std::set<std::string> stems;
    const auto note = [&](const Path& name) {
        if (name.parent_path() == subfolder && name.extension() == ending && has(name.generic_string()))
            stems.insert(name.stem().string());
    };
    for (const auto& [name, bytes] : unsaved) note(name);
    for (const Path& file : folder_entries(folder.empty() ? folder : folder / subfolder))
        note(subfolder / file.filename());
    return {stems.begin(), stems.end()};
}

void ProjectFiles::write(const std::string& name, std::string bytes) {
    unsaved[name] = std::make_shared<const std::string>(std::move(bytes));
}

bool same_bytes(const SharedBytes& a, const SharedBytes& b) {
    return a == b || (a && b && *a == *b);
}

}  // namespace earshot
