#pragma once

#include "editor/app/edit/editing.h"
#include "editor/app/files/file_writer.h"

namespace earshot {

/// How a tab's file is read again: with the layer and the answers that it was imported with.
ReadOptions import_options_of(const Tab& tab);

/// The import dialog, for the front tab's file or for text that was pasted.
class Importing {
public:
    Importing(Workspace& workspace, Editing& editing, FileWriter& writer);

    /// The source as it reads with the answers so far.
    struct Preview {
        std::optional<std::string> pasted;  ///< Without it, the source is the front tab's file.
        ReadOptions options;
        Result<LoadedLevel> loaded;
        /// That of the last reading that worked, so that a choice which fails can be taken back.
        ImportReport report;
        std::vector<std::size_t> rows;  ///< The report's values that the map uses, the unclear ones first.
        SharedPicture picture;
        SharedPicture marks;  ///< A pixel a cell, over those whose meaning is unclear.
    };

    /// Whether the front tab's file holds more than its level. `show` needs one that does.
    bool has_import() const;
    void show();
    /// Gives a grid to the stamp tool, after asking if it is unclear.
    void paste(const std::string& text);

    const Preview& preview() const { return preview_; }
    void choose_wall_layer(const std::string& layer);
    void choose_level(const std::string& level);
    void choose_scale(int scale);
    void choose_meaning(const std::string& value, const std::string& meaning);
    /// Whether there are answers, and a project to keep them in.
    bool can_keep_answers() const;
    bool keeps_answers = false;
    /// Puts the previewed level in the tab as one undo step, or what was pasted in the stamp tool.
    void apply();

private:
    void read();
    void replace_level(LoadedLevel loaded);
    void keep_answers();

    Workspace& workspace_;
    Editing& editing_;
    FileWriter& writer_;
    Preview preview_;
};

}  // namespace earshot
