#include "editor/app/workspace/tab.h"

#include <utility>

#include "editor/analysis/queries/shared_analysis.h"
#include "editor/project/type_references.h"
#include "formats/files/data_folder.h"
#include "formats/project/prefab_files.h"
#include "runtime/core/maths.h"

namespace earshot {

Tab::Tab(Level level, std::shared_ptr<ProjectSession> project, const Path& recovery_folder,
         const std::function<void()>& wake)
    : document(std::move(level)),
      recovery(recovery_folder),
      preview_pose(document.level().start().pose()),
      checks(wake),
      playtests(wake),
      suggestions(wake),
      project_(std::move(project)),
      renames_followed_(project_->type_renames().size()) {
    for (const TypeRename& rename : project_->project().unsaved->renames) document.rename_type(rename);
    const Vec2 ahead = preview_pose.at + heading(preview_pose.theta);
    if (tile_at(document.level().tiles, cell_of(ahead)) == Tile::Floor) preview_pose.at = ahead;
}

const std::shared_ptr<SharedAnalysis>& Tab::analysis() {
    const std::tuple now{document.revision(), project_->revision(), project_.get()};
    if (std::exchange(analysed_, now) != now || !analysis_)
        analysis_ = std::make_shared<SharedAnalysis>(overlays.is_on(Overlay::Progression));
    return analysis_;
}

std::vector<std::string> Tab::warnings() const {
    std::vector<std::string> all = project_->warnings();
    if (!disk_warning.empty()) all.push_back(disk_warning);
    return all;
}

TypeRenames Tab::follow_renames() {
    const TypeRenames& all = project_->type_renames();
    const auto first = static_cast<std::ptrdiff_t>(std::exchange(renames_followed_, all.size()));
    TypeRenames fresh(all.begin() + first, all.end());
    for (const TypeRename& rename : fresh) {
        // Saving the project leaves another program's files alone.
        if (format_traits(file).foreign && uses_old_name(level(), rename)) document.mark_unsaved();
        document.rename_type(rename);
        rename.apply(TypeKind::Weapon, overlays.settings.weapon);
    }
    return fresh;
}

bool Tab::sync_prefabs() {
    // An update moves the points that the game declares, also in a tab that has not been in front yet.
    document.set_game(rules().game);
    const Path folder = prefab_folder(project_->folder(), file);
    return prefabs.sync(is_sample || is_installed_file(folder) ? Path() : folder,
                        project_->project().unsaved->renames);
}

void Tab::mark_saved_as(std::span<const FileContent> files, Document::StateId state) {
    file = files.back().path;
    is_sample = false;
    remarks.clear();
    import.reset();
    // It differs if the level was given a map of its own.
    const std::string map = format_of(file) == LevelFormat::Game ? map_named_by(file) : "";
    if (!map.empty() && map != level().settings.map_file) document.rename_map(map);
    document.mark_saved(state);
    if (!document.modified()) recovery.discard();
    disk = DiskState::after_writing(files);
    disk_warning.clear();
    checks.invalidate();
}

}  // namespace earshot
