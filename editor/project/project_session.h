#pragma once

#include <string>
#include <vector>

#include "editor/document/tools/catalogue.h"
#include "editor/drawing/canvas/map_art.h"
#include "editor/project/project.h"
#include "editor/project/project_draft.h"
#include "editor/support/recovery_file.h"
#include "formats/config/earlier_texts.h"
#include "formats/files/file_watch.h"
#include "formats/media/pack.h"
#include "formats/saving/write_plan.h"

namespace earshot {

struct MergedRules;

/// An open project: its rules and files as they are being edited, and its pictures. Its page and the tabs
/// of its levels share one. A level with no project has its own, whose folder is empty.
///
/// Its rules are always ones that the game would accept.
class ProjectSession {
public:
    /// What cannot be read comes from the built-in pack, with a warning. Fails only if the built-in rules
    /// cannot be read.
    static Result<std::shared_ptr<ProjectSession>> open(const Path& folder, const Path& recovery_folder);
    /// With rules and pictures that have been read already.
    ProjectSession(Project project, const Path& recovery_folder);
    /// Another with the same pictures and saved rules, which reads nothing.
    std::shared_ptr<ProjectSession> clone(const Path& recovery_folder) const;

    const Project& project() const { return project_; }
    const Path& folder() const { return project_.folder; }
    const Rules& rules() const { return project_.rules; }
    /// As config.json had them when it was last read or written.
    const Rules& saved_rules() const { return saved_rules_; }
    const std::shared_ptr<const AssetPack>& pictures() const { return project_.pictures; }
    const MapArt& art() const { return art_; }
    const std::vector<CatalogueItem>& catalogue() const { return catalogue_; }
    /// What could not be read.
    std::vector<std::string> warnings() const;
    /// Rises whenever any of those changes.
    std::uint64_t revision() const { return revision_; }

    bool modified() const { return modified_; }
    /// Whether its levels may now use types, walls or files that the folder on disk does not have.
    bool has_unsaved_content() const;
    /// "tuning", "campaign", "tuning and the campaign" or, with unsaved content, "project".
    std::string_view modified_part() const;
    ProjectDraft draft() const { return {rules(), project_.files()}; }
    /// Fails, and changes nothing, if the game would refuse its rules.
    Result<> apply(ProjectDraft edited);
    /// From what the disk held when it was last read.
    const FileChanges& file_changes() const { return file_changes_; }
    /// Every one since it was opened, saved or not. Undoing one adds its inverse.
    const TypeRenames& type_renames() const { return type_renames_; }
    /// In place of those on disk, until they change there.
    void set_pictures(std::shared_ptr<const AssetPack> pictures);

    /// For a level that was renamed on disk and in config.json.
    void rename_level(const std::string& from, const std::string& to);
    /// From and to, oldest first.
    const std::vector<std::pair<std::string, std::string>>& level_renames() const { return level_renames_; }

    struct DiskChanges {
        bool reloaded = false;
        /// The values that were changed both there and here. They stay as they were edited here.
        std::vector<std::string> conflicts;
    };
    /// Takes in the files that have changed. Unsaved edits stay on top of the new rules.
    DiskChanges sync_with_disk();

    /// False with no project, and for the built-in pack, which is never written.
    bool can_save() const;
    /// Writes the edited files, and the edited values into config.json and earshot.json. The first starts as
    /// the built-in one if the project has none. Renames go into its levels and prefabs, and into
    /// `other_levels`.
    Result<WriteWarnings> save(const Path& state_folder, std::vector<Path> other_levels = {});
    /// Saves into a folder that has no config.json yet, which is its folder from then on.
    Result<WriteWarnings> save_in(const Path& folder, const Path& state_folder);

    RecoveryFile recovery;
    /// For what a save adds to config.json and earshot.json. Types are under the names that they have now.
    EarlierTexts earlier_texts;

private:
    ProjectSession(Project project, MapArt art, const Path& recovery_folder);
    void replace_rules(Rules edited, Rules saved);
    void set_unsaved(FileChanges changes, TypeRenames renames);
    MergedRules merged_with(Rules theirs) const;
    static FileWatch watch_rules(const Path& folder);
    void load_edited_pictures();
    void load_pictures_from_disk();
    Result<WriteWarnings> write_to(const Path& folder, const Path& state_folder,
                                   std::span<const Path> levels);

    Project project_;
    Rules saved_rules_;
    FileChanges file_changes_;
    TypeRenames type_renames_;
    FileChange last_config_save_;
    DecodedPictures decoded_;
    bool modified_ = false;
    MapArt art_;
    std::vector<CatalogueItem> catalogue_;
    std::string rules_warning_;
    std::string pictures_warning_;
    FileWatch rules_watch_;
    bool had_config_;           ///< If so, the built-in rules do not take the place of one that goes.
    FileWatch pictures_watch_;  ///< On every file that was or might be read.
    std::vector<std::pair<std::string, std::string>> level_renames_;
    std::uint64_t revision_ = 1;
};

}  // namespace earshot
