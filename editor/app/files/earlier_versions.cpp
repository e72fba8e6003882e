#include "editor/app/files/earlier_versions.h"

#include <utility>

#include "editor/drawing/canvas/picture_canvas.h"
#include "editor/versions/diff_picture.h"
#include "editor/versions/rules_diff.h"
#include "formats/project/project_folder.h"
#include "formats/rules_json/rules_json.h"

namespace earshot {
namespace {

EarlierVersions::Preview preview_rules(const Rules& now, const Path& copy) {
    const auto text = read_file(copy);
    const auto rules = text ? parse_rules(*text, "config.json", now.game) : fail(text);
    if (!rules) return {.error = describe(rules.error())};
    return {.rules = *rules, .changes = diff_rules(now, *rules)};
}

EarlierVersions::Preview preview_level(const Level& now, const Path& project, const MapArt& art,
                                       const Path& copy, std::optional<DiffRoom> room) {
    auto loaded = read_level(copy, {.guess_wall_layer = true, .project = project});
    if (!loaded) {
        loaded.error().file = Path(loaded.error().file).filename().string();
        return {.error = describe(loaded.error())};
    }
    // These say where the level's files lie today.
    loaded->level.settings.map_file = now.settings.map_file;
    loaded->level.settings.project = now.settings.project;
    LevelDiff diff = diff_levels(now, loaded->level, load_rules(project).value_or(Rules()));
    SharedPicture picture;
    if (room)
        picture =
            std::make_shared<const Picture>(draw_diff_maps({&now, "Now"}, {&loaded->level, "This version"},
                                                           diff, art, read_text_font().value_or(""), *room));
    return {
        .level = std::move(loaded->level), .changes = std::move(diff.changes), .picture = std::move(picture)};
}

}  // namespace

void EarlierVersions::show() {
    rows_.clear();
    const auto add = [&](const Path& file, bool is_rules) {
        for (FileVersion& version : FileHistory(environment_.folders.state).versions_of(file))
            rows_.push_back({std::move(version), is_rules});
    };
    if (workspace_.has_tab() && !workspace_.tab().file.empty()) add(workspace_.tab().file, false);
    if (workspace_.project()->can_save()) add(rules_path(workspace_.project()->folder()), true);
    if (rows_.empty()) {
        workspace_.dialogs.notify(
            "There are no earlier versions yet. One is kept each time Earshot replaces the file.");
        return;
    }
    std::ranges::stable_sort(rows_, std::greater(), [](const Row& row) { return row.version.time; });
    seeks_readable_ = true;
    room_.reset();
    load(0);
    workspace_.dialogs.open(Dialog::EarlierVersions);
}

void EarlierVersions::select(std::size_t row) {
    seeks_readable_ = false;
    load(row);
}

void EarlierVersions::set_picture_room(DiffRoom room) {
    room_ = room;
    load(selected_);
}

void EarlierVersions::load(std::size_t row) {
    selected_ = row;
    const Path& copy = rows_[row].version.file;
    const ProjectSession& project = *workspace_.project();
    preview_ = {};
    job_.set_wake(environment_.host.wake);
    if (rows_[row].is_rules) {
        job_.start(
            [copy, now = project.rules()](const std::stop_token&) { return preview_rules(now, copy); });
    } else {
        job_.start(
            [copy, now = workspace_.tab().level(), folder = project.folder(), art = project.art(),
             room = room_](const std::stop_token&) { return preview_level(now, folder, art, copy, room); });
    }
}

bool EarlierVersions::update() {
    std::optional<Preview> ready = job_.collect();
    if (!ready) return false;
    preview_ = std::move(*ready);
    rows_[selected_].unreadable = !preview_.error.empty();
    // The dialog may have been closed, and another level brought to the front.
    if (!rows_[selected_].unreadable || workspace_.dialogs.dialog() != Dialog::EarlierVersions)
        seeks_readable_ = false;
    if (seeks_readable_) selected_ + 1 < rows_.size() ? load(selected_ + 1) : select(0);
    return true;
}

void EarlierVersions::restore() {
    const Preview chosen = job_.wait().value_or(std::exchange(preview_, {}));
    if (!chosen.error.empty()) workspace_.dialogs.notify("This version cannot be restored. " + chosen.error);
    if (!chosen.level && !chosen.rules) return;
    const std::string version = "the version of " + local_time_text(rows_[selected_].version.time);
    if (chosen.level) {
        editing_.edit("Restore " + version, [&](Transaction& edit) { edit.set_level(*chosen.level); });
    } else {
        editing_.edit_rules("Restore " + version, [&](Rules& rules) {
            rules = *chosen.rules;
            return Result<>();
        });
        editing_.end_field();
    }
    workspace_.dialogs.notify("Restored " + version + ". Save to keep it.", Tone::Good);
}

void EarlierVersions::add_actions(ActionTable& table) {
    table.add("file.earlier_versions", "Earlier versions…", icons::kRecover, {},
              workspace_.if_mode([](Mode mode) { return can_edit_level(mode) || mode == Mode::Project; }),
              [this] { show(); });
}

}  // namespace earshot
