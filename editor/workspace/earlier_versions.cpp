#include "editor/workspace/earlier_versions.h"

#include "editor/canvas/picture_canvas.h"
#include "editor/diff/diff_picture.h"
#include "editor/diff/rules_diff.h"
#include "editor/workspace/rules_flows.h"
#include "formats/project/project_folder.h"
#include "formats/rules_json/rules_json.h"

namespace earshot {
namespace {

RulesPart edited_part(const Workspace& workspace) {
    return workspace.tab ? RulesPart::Tuning : RulesPart::Campaign;
}

EarlierVersions::Preview preview_rules(const Workspace& workspace, const Path& copy) {
    const auto text = read_file(copy);
    const auto stored = text ? parse_rules(*text, "config.json") : fail(text);
    if (!stored) return {.error = describe(stored.error())};
    const Rules& now = front_rules(workspace)->draft.rules();
    const Rules restored = with_rules_part(now, edited_part(workspace), *stored);
    return {.rules = restored, .changes = diff_rules(now, restored)};
}

EarlierVersions::Preview preview_level(const Tab& tab, const Path& copy) {
    auto loaded = read_level(copy, {.guess_wall_layer = true, .project = tab.kit->project.folder});
    if (!loaded) {
        loaded.error().file = Path(loaded.error().file).filename();
        return {.error = describe(loaded.error())};
    }
    // These say where the level's files lie today.
    loaded->level.settings.map_file = tab.level().settings.map_file;
    loaded->level.settings.project = tab.level().settings.project;
    LevelDiff diff = diff_levels(tab.level(), loaded->level);
    auto picture = std::make_shared<const Picture>(
        draw_diff_maps({&tab.level(), "Now"}, {&loaded->level, "This version"}, diff, tab.kit->art,
                       read_text_font().value_or("")));
    return {
        .level = std::move(loaded->level), .changes = std::move(diff.changes), .picture = std::move(picture)};
}

}  // namespace

void show_earlier_versions(Workspace& workspace) {
    finish_gestures(workspace);
    std::vector<EarlierVersions::Row> rows;
    const auto add = [&](const Path& file, bool is_rules) {
        for (FileVersion& version : FileHistory(workspace.folders.state).versions_of(file))
            rows.push_back({std::move(version), is_rules});
    };
    if (workspace.tab && !workspace.tab->file.empty()) add(workspace.tab->file, false);
    if (const RulesDraft& draft = front_rules(workspace)->draft; draft.has_home())
        add(rules_path(draft.project()), true);
    if (rows.empty()) {
        tell(workspace,
             "There are no earlier versions yet. One is kept each time Earshot replaces the file.");
        return;
    }
    std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row.version.time; });
    workspace.earlier_versions = {std::move(rows)};
    select_earlier_version(workspace, 0);
    workspace.dialog = Dialog::EarlierVersions;
}

void select_earlier_version(Workspace& workspace, std::size_t row) {
    EarlierVersions& versions = workspace.earlier_versions;
    versions.selected = row;
    const Path& copy = versions.rows[row].version.file;
    versions.preview =
        versions.rows[row].is_rules ? preview_rules(workspace, copy) : preview_level(*workspace.tab, copy);
}

void restore_earlier_version(Workspace& workspace) {
    const EarlierVersions versions = std::exchange(workspace.earlier_versions, {});
    const std::string time = local_time_text(versions.rows[versions.selected].version.time);
    const std::string label = "Restore the version of " + time;
    if (versions.preview.level) {
        Transaction edit(workspace.tab->document, label);
        edit.set_level(*versions.preview.level);
        edit.commit();
    } else if (!versions.preview.rules ||
               !edit_rules(workspace, edited_part(workspace), label, [&](Rules& rules) {
                   rules = *versions.preview.rules;
                   return Result<>();
               })) {
        return;
    }
    finish_gestures(workspace);
    tell(workspace, "Restored the version of " + time + ". Save to keep it.", Tone::Good);
}

}  // namespace earshot
