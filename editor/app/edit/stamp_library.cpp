#include "editor/app/edit/stamp_library.h"

#include <algorithm>

#include "formats/model/text.h"
#include "formats/native/fragment_text.h"

namespace earshot {
namespace {

constexpr const char* kStampEnding = ".stamp";

}  // namespace

StampLibrary::StampLibrary(Path folder) : folder_(std::move(folder)) {
    read();
}

void StampLibrary::read() {
    watch_ = FileWatch({folder_});
    stamps_.clear();
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error); !error && entry != end(entry);
         entry.increment(error)) {
        if (entry->path().extension() != kStampEnding) continue;
        auto fragment = parse_fragment(read_file(entry->path()).value_or(""), "");
        if (fragment) stamps_.push_back({entry->path().stem().string(), std::move(*fragment)});
    }
    std::ranges::sort(stamps_, {}, &Stamp::name);
}

bool StampLibrary::refresh() {
    if (!watch_.changed()) return false;
    read();
    return true;
}

Result<> StampLibrary::add(std::string_view name, const Fragment& fragment) {
    name = trimmed(name);
    if (name.empty() || name.contains('/')) return fail("", "", "a stamp needs a name, with no slash in it");
    const Path file = folder_ / (std::string(name) + kStampEnding);
    if (is_present(file)) return fail("", "", "there is a stamp of that name already");
    if (auto made = make_private_folder(folder_); !made) return made;
    auto written = replace_file(file, print_fragment(fragment));
    read();
    return written;
}

Result<> StampLibrary::remove(const std::string& name) {
    const Path file = folder_ / (name + kStampEnding);
    std::error_code error;
    std::filesystem::remove(file, error);
    read();
    if (error) return fail(file.string(), "", "cannot be removed: " + error.message());
    return {};
}

}  // namespace earshot
