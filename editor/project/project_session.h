#pragma once

#include <string>
#include <vector>

#include "editor/document/tools/catalogue.h"
#include "editor/drawing/canvas/map_art.h"
#include "editor/project/project.h"
#include "editor/support/recovery_file.h"
#include "formats/files/file_watch.h"
#include "formats/saving/write_plan.h"

namespace earshot {

/// An open project: its rules as they are being edited, its pictures, and their files. Its page and the tabs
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
    /// "tuning", "campaign" or "tuning and the campaign".
    std::string_view modified_part() const;
    /// Fails, and changes nothing, if the game would refuse them.
    Result<> set_rules(Rules rules);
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
    /// Writes the edited values into config.json, which starts as the built-in one if the project has none.
    Result<WriteWarnings> save(const Path& state_folder);
    /// Saves into a folder that has no config.json yet, which is its folder from then on.
    Result<WriteWarnings> save_in(const Path& folder, const Path& state_folder);

    RecoveryFile recovery;

private:
    ProjectSession(Project project, MapArt art, const Path& recovery_folder);
    void replace_rules(Rules edited, Rules saved);
    void load_pictures_from_disk();
    Result<WriteWarnings> write_to(const Path& folder, const Path& state_folder);

    Project project_;
    Rules saved_rules_;
    bool modified_ = false;
    MapArt art_;
    std::vector<CatalogueItem> catalogue_;
    std::string rules_warning_;
    std::string pictures_warning_;
    FileWatch rules_watch_;
    FileWatch pictures_watch_;  ///< On every file that was or might be read.
    std::vector<std::pair<std::string, std::string>> level_renames_;
    std::uint64_t revision_ = 1;
};

}  // namespace earshot
