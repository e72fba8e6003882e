#pragma once

#include "editor/app/files/saving.h"

namespace earshot {

/// Opening levels and projects, and choosing the walls of a map that was made elsewhere.
class Opening {
public:
    Opening(Workspace& workspace, Saving& saving) : workspace_(workspace), saving_(saving) {}

    /// It gets a tab, or its tab comes to the front.
    Result<> open_level(const Path& file);
    /// Shows its page, in place of any other project's.
    Result<> open_project(const Path& folder);
    /// In a tab of its own, with no file.
    Result<> open_untitled(Level level, const Path& project);
    /// The same, in the project that is in front. Shows any error, and is then false.
    bool open_new(Level level);
    /// That of the level or the page in front; else none.
    Path project_for_new_level() const;
    void browse_for_project();

    /// The front tab's file as it reads with some layer for its walls.
    struct ImportPreview {
        std::string wall_layer;
        Result<LoadedLevel> loaded;
        SharedPicture thumbnail;
    };
    /// Whether the front tab's file holds more than its level. The next four need one that does.
    bool has_import() const;
    void show_import();
    const ImportPreview& import_preview() const { return import_preview_; }
    void preview_wall_layer(const std::string& layer);
    /// Puts the previewed level in the tab, as one undo step.
    void apply_wall_layer();

private:
    Workspace& workspace_;
    Saving& saving_;
    ImportPreview import_preview_;
};

}  // namespace earshot
