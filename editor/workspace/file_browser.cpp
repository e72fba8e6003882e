#include "editor/workspace/file_browser.h"

#include <algorithm>

#include "editor/tools/catalogue.h"
#include "editor/workspace/replays.h"
#include "formats/model/text.h"
#include "formats/project/level_file.h"
#include "runtime/replay/replay_file.h"

namespace earshot {
namespace {

bool is_listed(const Path& file, FileBrowser::Purpose purpose) {
    if (is_replay_file(file))
        return purpose == FileBrowser::Purpose::Open || purpose == FileBrowser::Purpose::Replay;
    if (purpose == FileBrowser::Purpose::Tiled) return is_tiled_file(file);
    if (purpose == FileBrowser::Purpose::Save) return is_level_file(file);
    return purpose == FileBrowser::Purpose::Open &&
           (is_level_file(file) || format_of(file) == LevelFormat::Sketch ||
            format_of(file) == LevelFormat::MapText);
}

}  // namespace

FileBrowser::FileBrowser(Purpose purpose, const Path& folder, std::string name, Path home,
                         std::function<void(const Path&)> chosen)
    : purpose_(purpose), home_(std::move(home)), chosen_(std::move(chosen)) {
    typed = level_name = std::move(name);
    go_to(is_folder(folder) ? folder : home_);
}

bool FileBrowser::lists(const Path& file) const {
    if (!other_) return is_listed(file, purpose_);
    return std::ranges::count(other_->endings, lower_case(file.extension().string())) > 0;
}

void FileBrowser::pick_other(OtherFiles files) {
    title = files.title;
    other_ = std::move(files);
    go_to(Path(folder_));
}

FileBrowser FileBrowser::for_folder(std::string title, std::string hint, std::string verb, const Path& folder,
                                    Path home, std::function<void(const Path&)> chosen) {
    FileBrowser browser(Purpose::Export, folder, "", std::move(home), std::move(chosen));
    browser.other_ = {.title = std::move(title), .hint = std::move(hint), .verb = std::move(verb)};
    return browser;
}

bool FileBrowser::make_new_folder(std::string_view name) {
    name = trimmed(name);
    if (name.empty() || name.contains('/') || name.starts_with('.')) {
        complaint_ = "A folder needs a name, with no slash in it and no dot before it.";
        return false;
    }
    const Path made = folder_ / name;
    if (const auto result = make_folder(made); !result) {
        complaint_ = describe(result.error());
        return false;
    }
    go_to(made);
    return true;
}

void FileBrowser::go_to(const Path& folder) {
    std::error_code error;
    std::vector<Entry> found;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        const Entry item{entry->path().filename().string(), is_folder(entry->path())};
        const bool wanted = item.is_folder || lists(entry->path());
        if (wanted && !item.name.starts_with('.')) found.push_back(item);
    }
    complaint_ = error ? folder.string() + " cannot be read: " + error.message() : "";
    if (error) return;
    std::ranges::sort(found, {},
                      [](const Entry& entry) { return std::pair(!entry.is_folder, lower_case(entry.name)); });
    entries_ = std::move(found);
    folder_ = absolute_path(folder);
    if (purpose_ != Purpose::Save && purpose_ != Purpose::Tiled && purpose_ != Purpose::Replay)
        typed = picks_folder() ? folder_.string() : "";
}

std::vector<FileBrowser::Entry> FileBrowser::entries() const {
    if (purpose_ != Purpose::Open || typed == selected_ || typed.contains('/')) return entries_;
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
    if (text == "~" || text.starts_with("~/"))
        return absolute_path(home_.string() + std::string(text.substr(1)));
    return absolute_path(folder_ / text);
}

std::string FileBrowser::missing_ending(const Path& path) const {
    if (other_) return lists(path) ? "" : std::string(other_->endings.front());
    if (purpose_ == Purpose::Replay) return std::string(is_replay_file(path) ? "" : kReplayEnding);
    if (purpose_ == Purpose::Tiled) return is_tiled_file(path) ? "" : ".tmj";
    return std::string(format_of(path) == LevelFormat::Native ? "" : kNativeEnding);
}

std::function<void()> FileBrowser::accept() {
    Path path = typed_path();
    if (other_ && other_->or_folder && trimmed(typed).empty())
        return [chosen = chosen_, folder = folder_] { chosen(folder); };
    if (other_ && purpose_ == Purpose::Export) return [chosen = chosen_, path] { chosen(path); };
    if (picks_folder()) {
        complaint_ = trimmed(level_name).empty() || level_name.contains('/')
                         ? "It needs a name, with no slash in it."
                         : "";
        path /= trimmed(level_name);
    } else if (is_folder(path)) {
        typed = level_name;
        go_to(path);
        return {};
    } else if (purpose_ == Purpose::Open) {
        if (const std::vector<Entry> matching = entries();
            !is_present(path) && matching.size() == 1 && !typed.contains('/')) {
            typed = matching.front().name;
            if (is_present(typed_path())) return accept();
        }
        complaint_ = is_present(path) ? "" : "There is no " + path.string();
    } else {
        path += missing_ending(path);
        complaint_ = is_folder(path.parent_path()) ? "" : "There is no folder " + path.parent_path().string();
    }
    if (!complaint_.empty()) return {};
    return [chosen = chosen_, path] { chosen(path); };
}

const Result<Level>* FileBrowser::preview() {
    const Path path = typed_path();
    if (path != previewed_) {
        previewed_ = path;
        preview_.reset();
        if (is_replay_file(path) && is_present(path)) {
            preview_ = level_of_replay(path);
        } else if (format_of(path) && is_present(path)) {
            auto loaded = read_level(path, {.guess_wall_layer = true});
            preview_ = loaded ? Result<Level>(std::move(loaded->level)) : fail(loaded);
        }
    }
    return preview_ ? &*preview_ : nullptr;
}

}  // namespace earshot
