#include "editor/app/base/file_browser.h"

#include <algorithm>

#include "editor/document/tools/catalogue.h"
#include "formats/model/text.h"
#include "formats/platform/platform.h"

namespace earshot {
namespace {

bool has_one_of(const Path& file, const std::vector<std::string>& endings) {
    return std::ranges::count(endings, lower_case(file.extension().string())) > 0;
}

/// Whether the text says where a file is, and not only what it is called.
bool is_a_path(const Path& typed) {
    return typed.has_parent_path() || typed.has_root_name();
}

Result<std::vector<FileBrowser::Entry>> list_folder(const Path& folder, const BrowseRequest& request,
                                                    const std::stop_token& stop) {
    std::error_code error;
    std::vector<FileBrowser::Entry> found;
    for (std::filesystem::directory_iterator entry(folder, error);
         !error && entry != end(entry) && !stop.stop_requested(); entry.increment(error)) {
        const Path& path = entry->path();
        const FileBrowser::Entry item{path.filename().string(), is_folder(path)};
        const bool wanted =
            item.is_folder || (request.lists ? request.lists(path) : has_one_of(path, request.endings));
        if (wanted && !item.name.starts_with('.') && !platform::is_hidden(path)) found.push_back(item);
    }
    if (error) return fail(folder.string(), "", "cannot be read: " + error.message());
    std::ranges::sort(found, {}, [](const FileBrowser::Entry& entry) {
        return std::pair(!entry.is_folder, lower_case(entry.name));
    });
    // Nothing lies above a drive, so the way to the others is at its top.
    if (!folder.has_relative_path()) {
        auto place = found.begin();
        for (const Path& drive : platform::drives()) {
            if (drive != folder) place = found.insert(place, {drive.string(), true}) + 1;
        }
    }
    return found;
}

}  // namespace

FileBrowser::FileBrowser(BrowseRequest request, Path home, const std::function<void()>& wake)
    : typed(request.name),
      name(request.name),
      request_(std::move(request)),
      home_(std::move(home)),
      listing_(wake),
      preview_job_(wake),
      is_listed_job_(wake) {
    go_to(is_folder(request_.folder) ? request_.folder : home_);
}

bool FileBrowser::picks_folder() const {
    return request_.kind == BrowseRequest::Kind::Folder ||
           request_.kind == BrowseRequest::Kind::FolderAndName;
}

bool FileBrowser::opens() const {
    return request_.kind == BrowseRequest::Kind::Open || request_.kind == BrowseRequest::Kind::OpenOrFolder;
}

bool FileBrowser::make_new_folder(std::string_view new_name) {
    new_name = trimmed(new_name);
    if (!is_file_name(new_name) || new_name.starts_with('.')) {
        error_ =
            "Enter a name that has no slash in it, does not start with a dot, and that a folder can have.";
        return false;
    }
    const Path made = folder_ / new_name;
    if (const auto result = make_folder(made); !result) {
        error_ = describe(result.error());
        return false;
    }
    go_to(made);
    return true;
}

void FileBrowser::go_to(const Path& folder) {
    folder_ = absolute_path(folder);
    entries_.clear();
    error_.clear();
    if (request_.kind != BrowseRequest::Kind::Save) typed = picks_folder() ? folder_.string() : "";
    listing_.start([listed = folder_, request = request_](const std::stop_token& stop) {
        return list_folder(listed, request, stop);
    });
}

void FileBrowser::show_listing(Listing listing) {
    if (listing) entries_ = std::move(*listing);
    if (!listing) error_ = describe(listing.error());
}

void FileBrowser::wait() {
    if (auto listing = listing_.wait()) show_listing(std::move(*listing));
}

bool FileBrowser::update() {
    if (const Path path = typed_path(); request_.read_preview != nullptr && path != previewed_) {
        previewed_ = path;
        preview_.reset();
        preview_job_.start([path, read = request_.read_preview,
                            art = art_](const std::stop_token&) -> std::optional<Result<LevelPreview>> {
            if (!is_present(path) || is_folder(path)) return std::nullopt;
            const Result<Level> level = read(path);
            if (!level) return fail(level);
            return make_level_preview(*level, path, *art);
        });
    }
    if (const Path path = typed_path() / trimmed(name);
        request_.is_listed != nullptr && path != asked_if_listed_) {
        asked_if_listed_ = path;
        is_listed_job_.start([path, ask = request_.is_listed](const std::stop_token&) {
            return ask(path.parent_path(), path.filename().string());
        });
    }
    const std::optional<bool> listed = is_listed_job_.collect();
    is_listed_ = listed.value_or(is_listed_);
    auto listing = listing_.collect();
    const auto preview = preview_job_.collect();
    if (listing) show_listing(std::move(*listing));
    if (preview) preview_ = *preview;
    return listing || preview || listed.has_value();
}

std::vector<FileBrowser::Entry> FileBrowser::entries() const {
    if (!opens() || typed == selected_ || is_a_path(typed)) return entries_;
    std::vector<Entry> matching;
    std::ranges::copy_if(entries_, std::back_inserter(matching),
                         [&](const Entry& entry) { return matches_search(entry.name, typed); });
    return matching;
}

void FileBrowser::select(const Entry& entry) {
    if (entry.is_folder) {
        go_to(folder_ / entry.name);
    } else {
        typed = selected_ = entry.name;
    }
}

Path FileBrowser::typed_path() const {
    std::string_view text = trimmed(typed);
    // As a file manager's "copy as path" gives it.
    if (text.size() > 1 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front())
        text = text.substr(1, text.size() - 2);
    Path path = text;
    if (!path.empty() && *path.begin() == "~") path = home_.string() + std::string(text.substr(1));
    // To Windows, `D:` alone is wherever the program last was on that drive.
    if (path.has_root_name()) path = path.root_name() / "/" / path.relative_path();
    return absolute_path(platform::joined_path(folder_, path));
}

std::optional<Path> FileBrowser::accept_to_open() {
    if (is_present(typed_path())) return typed_path();
    // Part of a name will do, if only one entry has it.
    wait();
    if (const std::vector<Entry> matching = entries(); matching.size() == 1 && !is_a_path(typed)) {
        typed = matching.front().name;
        if (is_present(typed_path())) return accept();
    }
    error_ = "There is no " + typed_path().string();
    return std::nullopt;
}

std::optional<Path> FileBrowser::accept() {
    Path path = typed_path();
    if (request_.kind == BrowseRequest::Kind::OpenOrFolder && trimmed(typed).empty()) return folder_;
    if (request_.kind == BrowseRequest::Kind::Folder) return path;
    if (request_.kind == BrowseRequest::Kind::FolderAndName) {
        error_ = is_file_name(trimmed(name))
                     ? ""
                     : "Enter a name that has no slash in it, and that a file can have.";
        path /= trimmed(name);
    } else if (is_folder(path)) {
        typed = request_.name;
        go_to(path);
        return std::nullopt;
    } else if (opens()) {
        return accept_to_open();
    } else {
        if (!has_one_of(path, request_.endings)) path += request_.endings.front();
        error_ = is_folder(path.parent_path()) ? "" : "There is no folder " + path.parent_path().string();
    }
    return error_.empty() ? std::optional(path) : std::nullopt;
}

}  // namespace earshot
