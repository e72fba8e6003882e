#pragma once

#include "editor/app/files/opening.h"
#include "editor/app/project/tuning.h"
#include "editor/project/content/content_items.h"

namespace earshot {

/// What the Content window shows and does. Each change is one undo step of the project in front, and is
/// written when that is saved.
class ContentEditing {
public:
    ContentEditing(const Environment& environment, Workspace& workspace, Editing& editing, FileWriter& writer,
                   Opening& opening, Tuning& tuning)
        : environment_(environment),
          workspace_(workspace),
          editing_(editing),
          writer_(writer),
          opening_(opening),
          tuning_(tuning) {}

    /// Asks for the name of a duplicate, or a new name.
    struct Form {
        bool duplicates = false;
        std::string name;
        Colour tint = kOwnColours;
        std::string error;
    };
    std::optional<Form> form;
    /// The turn and the hit mask of the preview.
    FigureView figure{.playing = true};

    bool is_shown() const { return workspace_.dialogs.dialog() == Dialog::Content; }
    /// Opens the window on it.
    void show(const ContentItem& item);
    /// One that the project lacks stands for the first of its kind.
    void select(ContentItem item);
    void select_slot(std::size_t index);

    // As of the last `update`.
    ContentKind kind() const { return selected_.kind; }
    const std::vector<ContentItem>& items() const { return items_; }
    /// Null if there are none.
    const ContentItem* item() const { return items_.empty() ? nullptr : &selected_; }
    const std::vector<MediaSlot>& slots() const { return slots_; }
    const MediaSlot* slot() const { return slots_.empty() ? nullptr : &slots_[slot_]; }
    /// The enemy whose clip is previewed, or null.
    const EnemyRules* viewed_enemy() const;
    struct SlotPreview {
        SharedPicture picture;  ///< With the form's tint.
        SharedPicture mask;     ///< Null for what has no clear pixels.
        Vec2 shape;             ///< As the game stretches it.
    };
    const SlotPreview& preview() const { return preview_; }
    /// True if the preview shows another picture now.
    bool update();
    bool is_animating() const;

    /// Whether the game needs it under its name.
    bool is_required() const;
    bool can_duplicate() const;
    bool can_rename() const { return can_duplicate() && !is_required(); }
    bool can_delete() const;
    bool can_place() const;
    bool can_tune() const;
    void ask_for_name(bool duplicates);
    /// The form stays, with its error, if that fails.
    void submit_form();
    /// Says first where it is used, if it is.
    void ask_to_delete();
    /// Closes the window, and selects the item in the palette.
    void place();
    /// The same, and shows it in the tuning panel.
    void tune();

    // In content_files.cpp.

    /// Copies files in for the selected slot. One picture for a clip is cut up, if it looks like a sheet.
    void import_files(std::span<const Path> files);
    /// The same for the picture of something in the palette, with the window shut.
    void import_for(const ContentItem& item, std::span<const Path> files);
    void browse_to_import();
    /// Of the picture that the selected clip has just been cut from.
    std::optional<Cell> sheet_grid() const;
    /// Cuts it again, as a field's edit.
    void set_sheet_grid(Cell grid);
    /// A wall, a sound or a track for each file. The last is selected, in the palette too.
    void add_from_files(ContentKind kind, std::span<const Path> files);
    void browse_to_add(ContentKind kind);
    void create_project(const Path& folder);

    void add_new_project_action(ActionTable& table);
    void add_actions(ActionTable& table);

private:
    struct Sheet {
        MediaSlot slot;
        Path file;
        Cell grid;
    };

    const Project& project() const { return workspace_.project()->project(); }
    /// One finished undo step.
    Result<> edit(const std::string& label, const std::function<Result<>(ProjectDraft&)>& change);
    Result<ContentItem> duplicate(ProjectDraft& draft) const;
    Result<ContentItem> rename(ProjectDraft& draft) const;
    /// A line for each level or prefab, open or not.
    std::vector<std::string> uses_in_levels(const TypeId& type) const;
    std::vector<std::string> uses_of_wall(Tile wall) const;
    void delete_item(const ContentItem& item);
    void select_in_palette();
    void update_lists();
    bool update_preview();
    void browse_for_media(BrowseRequest request, bool is_audio, std::function<void(const Path&)> chosen);

    const Environment& environment_;
    Workspace& workspace_;
    Editing& editing_;
    FileWriter& writer_;
    Opening& opening_;
    Tuning& tuning_;
    ContentItem selected_;
    std::size_t slot_ = 0;
    std::vector<ContentItem> items_;
    std::vector<MediaSlot> slots_;
    /// The project and revision that the lists were made from.
    std::pair<const ProjectSession*, std::uint64_t> listed_;
    SlotPreview preview_;
    std::pair<SharedPicture, Colour> previewed_;
    std::optional<Sheet> sheet_;
    Path media_folder_;  ///< Where the last file came from.
};

}  // namespace earshot
