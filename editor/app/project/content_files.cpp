// The part of ContentEditing that takes in the designer's files, and makes a new project.

#include <fmt/core.h>

#include "editor/analysis/solver/naming.h"
#include "editor/app/project/content_editing.h"
#include "editor/project/content/media_import.h"
#include "editor/project/content/new_project.h"
#include "editor/project/content/sprite_sheet.h"
#include "editor/project/project_levels.h"
#include "formats/files/data_folder.h"
#include "formats/media/picture_file.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

std::string import_label(const ContentItem& item, const MediaSlot& slot, const Rules& rules) {
    const bool is_one_of_many = slot.kind == MediaSlot::Kind::Frames && item.kind <= ContentKind::Weapon;
    return lower_case(
        fmt::format("{}{} of {}", slot.label, is_one_of_many ? " clip" : "", title_of(item, rules)));
}

struct Addition {
    std::string_view noun;
    const char* hint;
};

Addition addition_of(ContentKind kind) {
    if (kind == ContentKind::Wall)
        return {"wall",
                "The wall is named after the file. The stock game takes only five walls, so its code must be "
                "changed to load more."};
    if (kind == ContentKind::Sound)
        return {"sound",
                "The sound is named after the file. Give it to an enemy or a weapon in the Tuning panel. The "
                "stock game's code must be changed to load it."};
    return {"track", "The track is named after the file. A level chooses its music in the Level panel."};
}

Result<ContentItem> add_item_from(ProjectDraft& draft, ContentKind kind, const Path& file) {
    if (kind == ContentKind::Wall) {
        const Result<Tile> tile = import_wall(draft, file);
        return tile ? Result<ContentItem>(ContentItem{kind, "", *tile}) : fail(tile);
    }
    if (kind == ContentKind::Sound) {
        const Result<std::string> name = import_new_sound(draft, file);
        return name ? Result<ContentItem>(ContentItem{kind, *name}) : fail(name);
    }
    const std::string stem = file_name_from(as_utf8(file.stem().string()));
    MediaSlot track{MediaSlot::Kind::Track, stem};
    for (int number = 2; draft.files.has(fmt::format("music/{}.mp3", track.name)); ++number)
        track.name = fmt::format("{}_{}", stem, number);
    const Result<> imported = import_media(draft, track, {&file, 1});
    return imported ? Result<ContentItem>(ContentItem{kind, track.name}) : fail(imported);
}

}  // namespace

void ContentEditing::import_files(std::span<const Path> files) {
    if (!slot() || files.empty()) return;
    const MediaSlot target = *slot();
    media_folder_ = files.front().parent_path();
    sheet_.reset();
    if (target.kind == MediaSlot::Kind::Frames && files.size() == 1) {
        if (const auto picture = read_picture(files.front()))
            sheet_ = {target, files.front(), guess_sheet_grid(*picture)};
    }
    const std::string what = import_label(selected_, target, project().rules);
    const Result<> done = edit("Set the " + what, [&](ProjectDraft& draft) {
        return import_media(draft, target, files, sheet_ ? sheet_->grid : Cell{1, 1});
    });
    done ? workspace_.dialogs.notify(fmt::format("Set the {}.", what), Tone::Good)
         : workspace_.dialogs.show_error("Could not set the " + what, done.error());
}

void ContentEditing::import_for(const ContentItem& item, std::span<const Path> files) {
    select(item);
    if (selected_ != item) return;
    // Which of an enemy's clips was meant is for the designer to say.
    if (slots_.size() > 1) {
        show(item);
        workspace_.dialogs.notify("Drop it on the clip or the sound that it is for.");
        return;
    }
    import_files(files);
    if (sheet_ && sheet_->grid != Cell{1, 1}) workspace_.dialogs.open(Dialog::Content);
}

std::optional<Cell> ContentEditing::sheet_grid() const {
    return sheet_ && slot() != nullptr && sheet_->slot == *slot() ? std::optional(sheet_->grid)
                                                                  : std::nullopt;
}

void ContentEditing::set_sheet_grid(Cell grid) {
    if (!sheet_grid()) return;
    const auto cut = [&](ProjectDraft& draft) {
        return import_media(draft, sheet_->slot, {&sheet_->file, 1}, grid);
    };
    if (editing_.edit_project("Cut the " + import_label(selected_, sheet_->slot, project().rules), cut))
        sheet_->grid = grid;
}

void ContentEditing::browse_for_media(BrowseRequest request, bool is_audio,
                                      std::function<void(const Path&)> chosen) {
    const std::span endings = is_audio ? std::span<const std::string_view>(kSoundEndings) : kPictureEndings;
    request.endings.assign(endings.begin(), endings.end());
    request.verb = "Choose";
    request.folder = media_folder_;
    workspace_.dialogs.browse(std::move(request), std::move(chosen));
}

void ContentEditing::browse_to_import() {
    if (!slot()) return;
    const bool is_clip = slot()->kind == MediaSlot::Kind::Frames;
    browse_for_media({.kind = is_clip ? BrowseRequest::Kind::OpenOrFolder : BrowseRequest::Kind::Open,
                      .title = "Choose the " + import_label(selected_, *slot(), project().rules),
                      .hint = is_clip ? "Choose a picture or a sprite sheet. For a folder of frames, go into "
                                        "it and choose no file."
                                      : "It is copied into the project when you save."},
                     slot()->is_audio(), [this](const Path& file) { import_files({&file, 1}); });
}

void ContentEditing::add_from_files(ContentKind kind, std::span<const Path> files) {
    if (files.empty() || !workspace_.project()) return;
    const std::string_view noun = addition_of(kind).noun;
    media_folder_ = files.front().parent_path();
    ContentItem made;
    const Result<> done = edit(fmt::format("Add a {}", noun), [&](ProjectDraft& draft) -> Result<> {
        for (const Path& file : files) {
            const auto added = add_item_from(draft, kind, file);
            if (!added) return fail(added);
            made = *added;
        }
        return {};
    });
    if (!done) {
        workspace_.dialogs.show_error(fmt::format("Could not add the {}", noun), done.error());
        return;
    }
    select(made);
    select_in_palette();
    workspace_.dialogs.notify(
        files.size() > 1 ? fmt::format("Added {}.", counted(files.size(), noun))
                         : fmt::format("Added the {} {}.", noun, lower_case(title_of(made, project().rules))),
        Tone::Good);
}

void ContentEditing::browse_to_add(ContentKind kind) {
    const Addition addition = addition_of(kind);
    browse_for_media({.title = fmt::format("New {}", addition.noun), .hint = addition.hint},
                     kind != ContentKind::Wall,
                     [this, kind](const Path& file) { add_from_files(kind, {&file, 1}); });
}

void ContentEditing::create_project(const Path& folder) {
    constexpr const char* kFailure = "Could not create the project";
    auto plan = is_installed_file(folder)
                    ? fail(folder.string(), "", "is in Earshot's own folder", "Choose another folder.")
                    : plan_new_project(folder);
    if (!plan) {
        workspace_.dialogs.show_error(kFailure, plan.error());
        return;
    }
    const auto open = [this, folder](const WritePlan&) {
        const Result<> opened = opening_.open_project(folder);
        opened ? workspace_.dialogs.notify("Created " + folder.string(), Tone::Good)
               : workspace_.dialogs.show_error("Could not open the project", opened.error());
    };
    writer_.write({.plan = std::move(*plan),
                   .failure = kFailure,
                   .on_written = open,
                   .activity = "Creating the project"});
}

void ContentEditing::add_new_project_action(ActionTable& table) {
    table.add("file.new_project", "New project…", icons::kContent, {"Ctrl+Shift+N"}, always, [this] {
        workspace_.dialogs.browse({.kind = BrowseRequest::Kind::FolderAndName,
                                   .title = "New project",
                                   .verb = "Create",
                                   .hint = "A folder of this name gets all that the game loads: rules, a "
                                           "first level, pictures, sounds and music.",
                                   .name = "my_game",
                                   .focuses_name = true},
                                  [this](const Path& folder) { create_project(absolute_path(folder)); });
    });
}

}  // namespace earshot
