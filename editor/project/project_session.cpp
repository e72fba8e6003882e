#include "editor/project/project_session.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "editor/project/campaign_edits.h"
#include "editor/project/picture_list.h"
#include "editor/project/type_texts.h"
#include "formats/config/config_text.h"
#include "formats/files/data_folder.h"
#include "formats/game/rules_file.h"
#include "formats/media/pack.h"
#include "formats/project/project_folder.h"
#include "formats/rules_json/rules_json.h"

namespace earshot {
namespace {

FileWatch watch_pictures(const Project& project) {
    if (project.folder.empty()) return {};
    std::set<std::string> names =
        picture_files(read_picture_list({project.folder}).value_or(Json()), project.rules.game);
    names.insert(kPictureListName);
    for (const auto& [name, bytes] : project.unsaved->files) names.insert(name);
    std::vector<Path> paths;
    paths.reserve(names.size());
    for (const std::string& name : names) paths.push_back(project.folder / name);
    return FileWatch(std::move(paths));
}

template <class Named>
bool has_same_names(const std::vector<Named>& a, const std::vector<Named>& b) {
    return std::ranges::equal(a, b, {}, &Named::name, &Named::name);
}

/// Typing a wall's name leaves these as they are, and so loads nothing.
std::map<Tile, std::string> wall_pictures_of(const GameDefinition& game) {
    std::map<Tile, std::string> pictures;
    for (const WallDefinition& wall : game.walls) {
        if (!wall.picture.empty()) pictures[wall.tile] = wall.picture;
    }
    return pictures;
}

/// Whether a MapArt that was made for one serves for the other.
bool has_same_art(const Rules& a, const Rules& b) {
    const auto looks = [](const PickupRules& pickup) {
        return std::tie(pickup.name, pickup.texture, pickup.weapon);
    };
    return a.game.markers == b.game.markers && std::ranges::equal(a.pickups, b.pickups, {}, looks, looks) &&
           has_same_names(a.enemies, b.enemies) && has_same_names(a.weapons, b.weapons);
}

}  // namespace

FileWatch ProjectSession::watch_rules(const Path& folder) {
    return folder.empty() ? FileWatch() : FileWatch({rules_path(folder), game_definition_path(folder)});
}

ProjectSession::ProjectSession(Project project, MapArt art, const Path& recovery_folder)
    : recovery(recovery_folder),
      project_(std::move(project)),
      saved_rules_(project_.rules),
      art_(std::move(art)),
      catalogue_(make_catalogue(project_.rules, *project_.pictures)),
      rules_watch_(watch_rules(project_.folder)),
      had_config_(!project_.folder.empty() && is_present(rules_path(project_.folder))) {}

ProjectSession::ProjectSession(Project project, const Path& recovery_folder)
    : ProjectSession(std::move(project), MapArt(), recovery_folder) {
    art_ = MapArt(rules(), *pictures());
}

Result<std::shared_ptr<ProjectSession>> ProjectSession::open(const Path& folder,
                                                             const Path& recovery_folder) {
    FileWatch watch = watch_rules(folder);
    const Result<Rules> own = load_rules(folder);
    Result<Rules> rules = own ? own : load_rules({});
    if (!rules) return fail(rules);
    auto session = std::make_shared<ProjectSession>(
        Project{folder, std::move(*rules), std::make_shared<AssetPack>()}, recovery_folder);
    session->rules_watch_ = std::move(watch);
    if (!own) session->rules_warning_ = "Using the built-in rules. " + describe(own.error());
    if (!folder.empty() && !is_project(folder)) {
        session->rules_warning_ = "The level's project, " + folder.string() +
                                  ", is missing. Using the built-in rules and pictures.";
    }
    session->load_pictures_from_disk();
    return session;
}

std::shared_ptr<ProjectSession> ProjectSession::clone(const Path& recovery_folder) const {
    MapArt art = has_same_art(rules(), saved_rules_) ? art_ : MapArt(saved_rules_, *pictures());
    std::shared_ptr<ProjectSession> copy(
        new ProjectSession({folder(), saved_rules_, pictures()}, std::move(art), recovery_folder));
    copy->decoded_ = decoded_;
    if (!file_changes_.empty() || rules().game.walls != saved_rules_.game.walls) copy->load_edited_pictures();
    return copy;
}

std::vector<std::string> ProjectSession::warnings() const {
    std::vector<std::string> warnings{rules_warning_, pictures_warning_};
    std::erase(warnings, "");
    return warnings;
}

bool ProjectSession::has_unsaved_content() const {
    return !project_.unsaved->empty() || rules().game != saved_rules_.game ||
           !has_same_names(rules().enemies, saved_rules_.enemies) ||
           !has_same_names(rules().pickups, saved_rules_.pickups) ||
           !has_same_names(rules().weapons, saved_rules_.weapons);
}

std::string_view ProjectSession::modified_part() const {
    if (has_unsaved_content()) return "project";
    Rules tuned = rules();
    const auto lists = [](auto& of) {
        return std::tie(of.campaign, of.arenas, of.benchmark_level, of.menu_music);
    };
    if (lists(tuned) == lists(saved_rules_)) return "tuning";
    lists(tuned) = lists(saved_rules_);
    return tuned == saved_rules_ ? "campaign" : "tuning and the campaign";
}

void ProjectSession::replace_rules(Rules edited, Rules saved) {
    if (!has_same_art(edited, rules())) art_ = MapArt(edited, *pictures());
    modified_ = edited != saved || !project_.unsaved->empty();
    project_.rules = std::move(edited);
    saved_rules_ = std::move(saved);
    catalogue_ = make_catalogue(rules(), *pictures());
    ++revision_;
}

void ProjectSession::set_unsaved(FileChanges changes, TypeRenames renames) {
    file_changes_ = std::move(changes);
    std::erase_if(file_changes_,
                  [](const auto& file) { return same_bytes(file.second.before, file.second.after); });
    UnsavedContent unsaved{.renames = std::move(renames)};
    for (const auto& [name, change] : file_changes_) unsaved.files[name] = change.after;
    project_.unsaved = std::make_shared<const UnsavedContent>(std::move(unsaved));
}

Result<> ProjectSession::apply(ProjectDraft edited) {
    const bool walls_change = wall_pictures_of(edited.rules.game) != wall_pictures_of(rules().game);
    const bool content_changes =
        walls_change || edited.files.unsaved != project_.unsaved->files || !edited.renames.empty();
    if (!content_changes && edited.rules == rules()) return {};
    if (const auto accepted = rules_from_json(rules_to_json(edited.rules), ""); !accepted)
        return fail(accepted);
    if (!edited.copies.empty()) read_type_texts(folder(), project_.unsaved->renames, earlier_texts);
    rename_type_texts(edited.renames, earlier_texts);
    copy_type_texts(edited.copies, earlier_texts);
    const bool had_files = !file_changes_.empty();
    if (content_changes) {
        keep_named_pictures(edited);
        FileChanges changes;
        for (const auto& [name, bytes] : edited.files.unsaved) {
            const auto old = file_changes_.find(name);
            changes[name] = {
                old != file_changes_.end() ? old->second.before : ProjectFiles{folder()}.bytes_of(name),
                bytes};
        }
        TypeRenames renames = project_.unsaved->renames;
        for (TypeRenames* list : {&renames, &type_renames_})
            list->insert(list->end(), edited.renames.begin(), edited.renames.end());
        set_unsaved(std::move(changes), net_renames(renames));
    }
    replace_rules(std::move(edited.rules), saved_rules_);
    if (walls_change || (content_changes && (had_files || !file_changes_.empty()))) load_edited_pictures();
    return {};
}

void ProjectSession::set_pictures(std::shared_ptr<const AssetPack> pictures) {
    project_.pictures = std::move(pictures);
    art_ = MapArt(rules(), *project_.pictures);
    catalogue_ = make_catalogue(rules(), *project_.pictures);
    ++revision_;
}

void ProjectSession::load_edited_pictures() {
    if (!pictures_watch_.changed()) pictures_watch_ = watch_pictures(project_);
    PackSource source = project_.media();
    source.decoded = std::move(decoded_);
    set_pictures(std::make_shared<AssetPack>(load_pictures(source)));
    pictures_warning_ = fallback_warning(source);
    decoded_ = std::move(source.decoded);
}

void ProjectSession::load_pictures_from_disk() {
    pictures_watch_ = {};
    // The built-in pack never changes.
    std::erase_if(decoded_, [builtin = builtin_pack_folder().string()](const auto& entry) {
        return !entry.first.string().starts_with(builtin);
    });
    load_edited_pictures();
}

MergedRules ProjectSession::merged_with(Rules theirs) const {
    Rules base = saved_rules_;
    for (Rules* each : {&base, &theirs}) apply_renames(project_.unsaved->renames, *each);
    return merge_rules(base, rules(), theirs);
}

void ProjectSession::rename_level(const std::string& from, const std::string& to) {
    Rules edited = rules();
    Rules saved = saved_rules_;
    for (Rules* each : {&edited, &saved}) rename_listed_level(*each, from, to);
    replace_rules(std::move(edited), std::move(saved));
    level_renames_.emplace_back(from, to);
}

ProjectSession::DiskChanges ProjectSession::sync_with_disk() {
    DiskChanges changes{.reloaded = pictures_watch_.changed()};
    if (changes.reloaded) {
        FileChanges rebased = file_changes_;
        for (auto& [name, change] : rebased) {
            const SharedBytes theirs = ProjectFiles{folder()}.bytes_of(name);
            change = {theirs, merged_file(name, change, theirs, changes.conflicts)};
        }
        set_unsaved(std::move(rebased), project_.unsaved->renames);
        replace_rules(rules(), saved_rules_);
        load_pictures_from_disk();
    }
    if (!rules_watch_.changed()) return changes;
    rules_watch_ = watch_rules(folder());
    const bool has_config = is_present(rules_path(folder()));
    const auto theirs = has_config || !had_config_ ? load_rules(folder())
                                                   : fail(rules_path(folder()).string(), "", "is missing");
    had_config_ = had_config_ || has_config;
    rules_warning_ = theirs ? "" : "Using the rules as they were last read. " + describe(theirs.error());
    if (!theirs || *theirs == saved_rules_) return changes;
    MergedRules merged = merged_with(*theirs);
    const bool walls_change = merged.rules.game.walls != rules().game.walls;
    replace_rules(std::move(merged.rules), *theirs);
    if (walls_change) load_edited_pictures();
    std::ranges::move(merged.clashes, std::back_inserter(changes.conflicts));
    return {true, std::move(changes.conflicts)};
}

bool ProjectSession::can_save() const {
    return !folder().empty() && !is_same_file(folder(), builtin_pack_folder());
}

}  // namespace earshot
