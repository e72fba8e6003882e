#pragma once

#include <utility>

#include "editor/document/transaction.h"
#include "formats/prefab/instance.h"
#include "formats/prefab/stamp_library.h"
#include "formats/saving/write_plan.h"

namespace earshot {

/// `prefab "guard post"`, as messages and the history name it.
std::string prefab_title(std::string_view name);

/// Keeps an open level's instances in step with each other and with their prefabs' files.
///
/// An edit of a prefab is an edit of the level: it lies in the instances, is undone with them, and goes to
/// the prefab's file when the level is saved. Only a version that was made here is ever written, so an old
/// one that comes back by undo or from the clipboard cannot replace a colleague's.
class PrefabLinks {
public:
    using Versions = std::map<std::string, SharedPrefab>;

    /// From now on, an edit that stays inside one instance is made to the prefab.
    explicit PrefabLinks(Document& document);
    PrefabLinks(const PrefabLinks&) = delete;
    PrefabLinks& operator=(const PrefabLinks&) = delete;

    /// While set, such an edit changes only that instance.
    bool edits_are_local = false;

    const StampLibrary& library() const { return library_; }
    /// Valid until the level changes.
    const std::vector<Instance>& instances() const { return state().instances; }
    /// The latest version of each prefab that is in the folder or in the level.
    const Versions& latest() const { return state().latest; }
    bool is_outdated(const Instance& instance) const;
    /// What the designer has yet to be told, as sentences.
    std::vector<std::string> release_notices() { return std::exchange(notices_, {}); }

    /// Takes in the folder's files if they have changed, and then updates the instances. False if none had.
    /// `renames` are those that the files have yet to follow.
    bool sync(const Path& folder, std::span<const TypeRename> renames);
    /// One undo step, if any is outdated.
    void update_instances();
    /// For unsaved work that has been recovered: its versions count as made here.
    void adopt_versions();

    /// Writes its file at once, if there is a folder. Placing an instance is up to the caller.
    Result<> add_prefab(const std::string& name, const SharedPrefab& prefab);
    /// Its instances stay linked to each other.
    Result<> remove_prefab(const std::string& name);
    /// Makes the cells of `shape` and the things in them the prefab, as one undo step.
    void apply_to_prefab(const Instance& instance, const Piece& shape);

    bool has_unsaved() const;
    /// Puts the files of edited prefabs first in the plan, and says how many they are.
    std::size_t plan_save(WritePlan& plan, const Path& folder) const;

private:
    struct State {
        std::vector<Instance> instances;
        Versions latest;
    };
    struct Stored {
        SharedPrefab prefab;
        std::string bytes;  ///< What a save may replace without asking.
    };

    State state_of(const Level& level) const;
    const State& state() const;
    /// Its place in the order in which versions were made here, from 1; 0 for any other.
    std::ptrdiff_t rank_of(const std::string& name, const Prefab& prefab) const;
    void note_authored(const std::string& name, const SharedPrefab& prefab);
    bool is_unsaved(const std::string& name, const Prefab& prefab) const;
    /// Gives the version that instances are to have now.
    SharedPrefab receive(const std::string& name, const SharedPrefab& ours, Stored theirs);
    void rename_type(const TypeRename& rename);
    void update_to(const Versions& versions);

    Document::FollowUpEdit follow(const Level& before, const Level& after, bool is_final);
    LevelPatch change_prefab(const Level& level, const Instance& edited, const Piece& piece, bool is_final);

    Document& document_;
    StampLibrary library_{{}, StampKind::Prefab};
    std::map<std::string, Stored> stored_;
    /// By prefab, oldest first: the sources of the versions that edits here began from or made.
    std::map<std::string, std::vector<std::string>> authored_;
    std::set<std::string> superseded_;  ///< The sources that updates have replaced.
    std::vector<std::string> notices_;
    mutable State state_;
    mutable std::uint64_t state_revision_ = 0;
};

}  // namespace earshot
