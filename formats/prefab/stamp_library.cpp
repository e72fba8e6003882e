#include "formats/prefab/stamp_library.h"

#include <fmt/core.h>

#include <algorithm>

#include "formats/files/folder_entries.h"
#include "formats/model/text.h"
#include "formats/native/fragment_text.h"

namespace earshot {

bool is_stamp_name(std::string_view name) {
    return is_file_name(name) && !name.contains('\\') && name == one_line(name);
}

StampLibrary::StampLibrary(Path folder, StampKind kind) : folder_(std::move(folder)), kind_(kind) {
    read();
}

Path StampLibrary::file_of(std::string_view name) const {
    return folder_ / fmt::format("{}.{}", name, noun());
}

const Stamp* StampLibrary::find(std::string_view name) const {
    const auto found = std::ranges::find(stamps_, name, &Stamp::name);
    return found == stamps_.end() ? nullptr : &*found;
}

void StampLibrary::read() {
    std::vector<Path> files = folder_entries(folder_);
    std::erase_if(files, [this](const Path& file) { return file.extension() != '.' + noun(); });
    std::vector<Path> watched = files;
    watched.push_back(folder_);
    watch_ = FileWatch(std::move(watched));

    stamps_.clear();
    faults_.clear();
    for (const Path& file : files) {
        auto bytes = read_file(file);
        auto fragment = bytes ? parse_fragment(*bytes, file.string()) : fail(bytes);
        if (fragment) {
            stamps_.push_back({file.stem().string(), std::move(*fragment), std::move(*bytes)});
        } else {
            faults_.push_back(fragment.error());
        }
    }
    std::ranges::sort(stamps_, {}, &Stamp::name);
}

bool StampLibrary::refresh() {
    if (!watch_.changed()) return false;
    read();
    return true;
}

Result<> StampLibrary::check_new_name(std::string_view name) const {
    if (!is_stamp_name(name))
        return fail("", "", fmt::format("a {} needs a name, with no slash in it", noun()));
    if (!folder_.empty() && is_present(file_of(name)))
        return fail("", "", fmt::format("there is a {} of that name already", noun()));
    return {};
}

Result<> StampLibrary::add(std::string_view name, const Fragment& fragment) {
    name = trimmed(name);
    if (auto usable = check_new_name(name); !usable || folder_.empty()) return usable;
    if (auto made = kind_ == StampKind::Plain ? make_private_folder(folder_) : make_folder(folder_); !made)
        return made;
    auto written = replace_file(file_of(name), print_fragment(fragment));
    read();
    return written;
}

Result<> StampLibrary::remove(const std::string& name) {
    if (!find(name)) return {};
    const Path file = file_of(name);
    std::error_code error;
    std::filesystem::remove(file, error);
    read();
    if (error) return fail(file.string(), "", "cannot be removed: " + error.message());
    return {};
}

}  // namespace earshot
