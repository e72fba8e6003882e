#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/app/base/level_preview.h"
#include "editor/support/latest_job.h"

namespace earshot {

/// What a file browser asks for.
struct BrowseRequest {
    enum class Kind : std::uint8_t {
        Open,           ///< A file that exists.
        OpenOrFolder,   ///< The same or, with no file picked, the folder.
        Save,           ///< A file to write.
        Folder,         ///< One that need not exist yet.
        FolderAndName,  ///< A folder, and a name within it.
    };

    Kind kind = Kind::Open;
    std::string title;
    std::string verb;           ///< On its button.
    std::string hint;           ///< Shown beside the list, while no level is.
    Path folder;                ///< Where it starts, if that exists.
    std::string name;           ///< The name that is proposed.
    bool focuses_name = false;  ///< Typing goes to the name, and not to the folder.
    /// In lower case. A name that is saved with none of them gets the first.
    std::vector<std::string> endings;
    /// Which files it lists; without this, those with one of the endings.
    bool (*lists)(const Path&) = nullptr;
    /// Gives the level in a file, to show it. It is called on another thread.
    Result<Level> (*read_preview)(const Path&) = nullptr;
    /// With it, the browser offers to list an exported level in the game's config.json, unless this says that
    /// it is there. It is called on another thread.
    bool (*is_listed)(const Path& folder, const std::string& name) = nullptr;
};

/// Reads folders and previews in the background.
class FileBrowser {
public:
    struct Entry {
        std::string name;
        bool is_folder = false;
    };

    FileBrowser(BrowseRequest request, Path home, const std::function<void()>& wake);

    /// A name in the folder, or a whole path; `~` is the home folder. When it picks a folder, that folder.
    std::string typed;
    /// For FolderAndName.
    std::string name;

    const BrowseRequest& request() const { return request_; }
    bool picks_folder() const;
    const Path& folder() const { return folder_; }
    /// Folders first. While opening, only those that match what is typed.
    std::vector<Entry> entries() const;
    bool is_reading_folder() const { return listing_.busy(); }
    /// Why the last thing asked for could not be done.
    const std::string& error() const { return error_; }
    /// The level that is typed or selected, once it has been read. Empty if there is none.
    const std::optional<Result<LevelPreview>>& preview() const { return preview_; }
    /// What the request's `is_listed` last said of the folder and the name.
    bool is_listed() const { return is_listed_; }

    void go_to(const Path& folder);
    /// Makes it in the present folder, and goes into it. False, with an error, if it cannot.
    bool make_new_folder(std::string_view new_name);
    void select(const Entry& entry);
    /// What was picked; or nothing, having gone into the folder that is typed or found an error.
    std::optional<Path> accept();

    /// True if there is something new to show.
    bool update();
    /// Waits until the folder has been read.
    void wait();

private:
    using Listing = Result<std::vector<Entry>>;

    bool opens() const;
    Path typed_path() const;
    void show_listing(Listing listing);
    std::optional<Path> accept_to_open();

    BrowseRequest request_;
    Path folder_;
    Path home_;
    std::vector<Entry> entries_;
    std::string selected_;
    std::string error_;
    Path previewed_;
    std::optional<Result<LevelPreview>> preview_;
    std::shared_ptr<ProjectThumbnailArt> art_ =
        std::make_shared<ProjectThumbnailArt>();  ///< Only the preview job uses it.
    Path asked_if_listed_;
    bool is_listed_ = false;
    LatestJob<Listing> listing_;
    LatestJob<std::optional<Result<LevelPreview>>> preview_job_;
    LatestJob<bool> is_listed_job_;
};

}  // namespace earshot
