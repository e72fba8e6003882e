#include "editor/document/prefab_links.h"

#include <fmt/core.h>

#include <algorithm>

#include "editor/document/prefab_damage.h"
#include "formats/model/names.h"
#include "formats/model/text.h"
#include "formats/native/fragment_text.h"

namespace earshot {
namespace {

/// Where tiles or things differ between two levels of one size.
std::vector<Cell> touched_cells(const Level& before, const Level& after) {
    std::vector<Cell> cells;
    if (before.tiles != after.tiles) {
        for_each_cell(after.tiles.bounds(), [&](Cell cell) {
            if (before.tiles[cell] != after.tiles[cell]) cells.push_back(cell);
        });
    }
    const auto add_unlike = [&](const Entities& ours, const Entities& theirs) {
        ours.for_each([&](const Entity& thing) {
            const Entity* other = theirs.find(thing.id);
            if (is_prefab_content(thing.kind()) && (other == nullptr || *other != thing))
                cells.push_back(thing.cell());
        });
    };
    add_unlike(before.entities, after.entities);
    add_unlike(after.entities, before.entities);
    return cells;
}

/// In the prefab's coordinates.
Piece content_of(const Level& level, const Instance& instance, const Piece& shape,
                 const GameDefinition& game) {
    return transformed(cut_from(level, shape), instance.place.inverse(), game);
}

SharedPrefab renamed_prefab(Fragment fragment, std::span<const TypeRename> renames) {
    apply_renames(renames, fragment);
    return make_prefab(fragment);
}

}  // namespace

std::string prefab_title(std::string_view name) {
    return fmt::format("prefab \"{}\"", one_short_line(name));
}

PrefabLinks::PrefabLinks(Document& document) : document_(document) {
    document.type_renamed.connect([this](const TypeRename& rename) { rename_type(rename); });
    document.set_follow_up([this](const Level& before, const Level& after, bool is_final) {
        return follow(before, after, is_final);
    });
}

std::ptrdiff_t PrefabLinks::rank_of(const std::string& name, const Prefab& prefab) const {
    const auto versions = authored_.find(name);
    if (versions == authored_.end()) return 0;
    return versions->second.rend() -
           std::find(versions->second.rbegin(), versions->second.rend(), prefab.source);
}

void PrefabLinks::note_authored(const std::string& name, const SharedPrefab& prefab) {
    std::erase(authored_[name], prefab->source);
    authored_[name].push_back(prefab->source);
    state_revision_ = 0;
}

PrefabLinks::State PrefabLinks::state_of(const Level& level) const {
    State state{instances_of(level)};
    std::map<std::string, std::ptrdiff_t> ranks;
    for (const auto& [name, stored] : stored_) state.latest[name] = stored.prefab;
    for (const Instance& instance : state.instances) {
        const std::string& name = instance.prefab_name();
        const std::ptrdiff_t rank = rank_of(name, *instance.made_from);
        if (rank <= ranks[name] && state.latest.contains(name)) continue;
        ranks[name] = rank;
        state.latest[name] = instance.made_from;
    }
    return state;
}

const PrefabLinks::State& PrefabLinks::state() const {
    if (std::exchange(state_revision_, document_.revision()) != document_.revision())
        state_ = state_of(document_.level());
    return state_;
}

bool PrefabLinks::is_outdated(const Instance& instance) const {
    // What an unfinished edit has made is not yet among the authored versions.
    return !document_.has_unfinished_edit() &&
           latest().at(instance.prefab_name())->source != instance.made_from->source;
}

bool PrefabLinks::is_unsaved(const std::string& name, const Prefab& prefab) const {
    const auto stored = stored_.find(name);
    return is_stamp_name(name) && rank_of(name, prefab) > 0 &&
           (stored == stored_.end() || stored->second.prefab->source != prefab.source);
}

bool PrefabLinks::has_unsaved() const {
    return std::ranges::any_of(latest(),
                               [this](const auto& entry) { return is_unsaved(entry.first, *entry.second); });
}

std::size_t PrefabLinks::plan_save(WritePlan& plan, const Path& folder) const {
    const StampLibrary destination(folder, StampKind::Prefab);
    std::size_t count = 0;
    for (const auto& [name, prefab] : latest()) {
        if (!is_unsaved(name, *prefab)) continue;
        const Path file = destination.file_of(name);
        plan.files.insert(plan.files.begin(), {file, print_fragment(prefab->fragment)});
        plan.origins.emplace(plan.origins.begin());
        if (const auto stored = stored_.find(name); stored != stored_.end())
            plan.known.add(file, stored->second.bytes);
        plan.makes_folders = true;
        ++count;
    }
    return count;
}

SharedPrefab PrefabLinks::receive(const std::string& name, const SharedPrefab& ours, Stored theirs) {
    const auto known = stored_.find(name);
    const SharedPrefab old = known == stored_.end() ? nullptr : known->second.prefab;
    SharedPrefab result = ours;
    if ((ours && ours->source == theirs.prefab->source) || (old && old->source == theirs.prefab->source)) {
        // The file has nothing new.
    } else if (!ours || !is_unsaved(name, *ours)) {
        authored_.erase(name);
        result = theirs.prefab;
    } else if (old) {
        const GameDefinition& game = document_.game();
        result = make_prefab(
            fragment_of(with_changes(ours->piece(game), old->piece(game), theirs.prefab->piece(game)), game));
        authored_.erase(name);
        note_authored(name, result);
    } else {
        theirs.bytes.clear();  // The two have nothing in common but their name.
    }
    stored_[name] = std::move(theirs);
    return result;
}

void PrefabLinks::rename_type(const TypeRename& rename) {
    for (auto& [name, stored] : stored_)
        stored.prefab = renamed_prefab(stored.prefab->fragment, {&rename, 1});
    for (auto& [name, sources] : authored_) {
        for (std::string& source : sources) {
            if (const auto fragment = parse_fragment(source, ""))
                source = renamed_prefab(*fragment, {&rename, 1})->source;
        }
    }
}

bool PrefabLinks::sync(const Path& folder, std::span<const TypeRename> renames) {
    if (folder == library_.folder() && !library_.refresh()) return false;
    if (folder != library_.folder()) library_ = StampLibrary(folder, StampKind::Prefab);
    document_.finish_edit();
    Versions versions = latest();
    for (const Stamp& stamp : library_.stamps())
        versions[stamp.name] =
            receive(stamp.name, versions[stamp.name], {renamed_prefab(stamp.fragment, renames), stamp.bytes});
    // A damaged file keeps its last good version.
    std::erase_if(stored_, [&](const auto& entry) {
        const bool gone = !is_present(library_.file_of(entry.first));
        if (gone && !is_unsaved(entry.first, *versions[entry.first])) authored_.erase(entry.first);
        return gone;
    });
    state_revision_ = 0;
    for (const Error& fault : library_.faults())
        notices_.push_back("Could not read a prefab. " + describe(fault));
    update_to(versions);
    return true;
}

void PrefabLinks::update_instances() {
    document_.finish_edit();
    update_to(Versions(latest()));
}

void PrefabLinks::update_to(const Versions& versions) {
    const InstanceUpdates updates =
        plan_updates(document_.level(), document_.game(), [&](const Instance& instance) {
            const SharedPrefab& version = versions.at(instance.prefab_name());
            if (version->source != instance.made_from->source) superseded_.insert(instance.made_from->source);
            return version;
        });
    if (updates.updated.empty()) return;
    Transaction edit(document_, "Update prefab instances");
    edit.stand_alone();
    edit.apply(updates.patch);
    edit.commit();
    notices_.push_back(as_title(describe(updates)) + ". You can undo that.");
}

void PrefabLinks::adopt_versions() {
    for (const Instance& instance : instances_of(document_.level())) {
        if (!superseded_.contains(instance.made_from->source))
            note_authored(instance.prefab_name(), instance.made_from);
    }
}

Result<> PrefabLinks::add_prefab(const std::string& name, const SharedPrefab& prefab) {
    if (latest().contains(name)) return fail("", "", "there is a prefab of that name already");
    if (auto added = library_.add(name, prefab->fragment); !added) return added;
    if (const Stamp* written = library_.find(name)) stored_[name] = {prefab, written->bytes};
    note_authored(name, prefab);
    return {};
}

Result<> PrefabLinks::remove_prefab(const std::string& name) {
    if (auto removed = library_.remove(name); !removed) return removed;
    stored_.erase(name);
    authored_.erase(name);
    state_revision_ = 0;
    return {};
}

void PrefabLinks::apply_to_prefab(const Instance& instance, const Piece& shape) {
    const Piece old = instance.made_from->piece(document_.game());
    const LevelPatch patch = change_prefab(
        document_.level(), instance,
        with_changes(old, old, content_of(document_.level(), instance, shape, document_.game())), true);
    Transaction edit(document_, "Apply to " + prefab_title(instance.prefab_name()));
    edit.stand_alone();
    edit.apply(patch);
    edit.commit();
}

/// The edited instance has the change already.
LevelPatch PrefabLinks::change_prefab(const Level& level, const Instance& edited, const Piece& piece,
                                      bool is_final) {
    const SharedPrefab next = make_prefab(fragment_of(piece, document_.game()));
    if (next->source == edited.made_from->source) return {};
    const std::string& name = edited.prefab_name();
    InstanceUpdates updates = plan_updates(level, document_.game(), [&](const Instance& other) {
        return other.prefab_name() == name && other.link->id != edited.link->id ? next : nullptr;
    });
    updates.patch.changed.emplace_back(*edited.link).source = next->source;
    if (is_final) {
        note_authored(name, edited.made_from);
        note_authored(name, next);
        const std::string others = describe(updates);
        notices_.push_back(others.empty() ? fmt::format("Changed the {}.", prefab_title(name))
                                          : fmt::format("Changed the prefab, and {}.", others));
    }
    return std::move(updates.patch);
}

Document::FollowUpEdit PrefabLinks::follow(const Level& before, const Level& after, bool is_final) {
    const State old = state_of(before);
    const GameDefinition& game = document_.game();
    const bool same_frame =
        before.tiles.size() == after.tiles.size() && before.instances() == after.instances();
    const Instance* edited =
        same_frame ? instance_over(old.instances, touched_cells(before, after)) : nullptr;
    if (edited != nullptr && edits_are_local) return {};
    if (edited != nullptr && edited->made_from->source == old.latest.at(edited->prefab_name())->source) {
        const Piece shape = edited->pristine(game);
        return {change_prefab(
                    after, *edited,
                    with_changes(edited->made_from->piece(game), content_of(before, *edited, shape, game),
                                 content_of(after, *edited, shape, game)),
                    is_final),
                " in " + prefab_title(edited->prefab_name())};
    }
    if (edited != nullptr && is_final)
        notices_.emplace_back("This instance is out of date, so its prefab was not changed.");

    // One that was copied before its prefab changed catches up as it is placed.
    LevelPatch patch = plan_updates(after, game, [&](const Instance& instance) {
                           const auto version = old.latest.find(instance.prefab_name());
                           const bool is_new = before.entities.find(instance.link->id) == nullptr;
                           return is_new && version != old.latest.end() ? version->second : nullptr;
                       }).patch;
    for (const Entity* link : broken_instances(before, after)) {
        patch.removed.push_back(link->id);
        if (is_final)
            notices_.push_back(fmt::format("An instance of \"{}\" lost its shape, and was unlinked.",
                                           one_short_line(link->type)));
    }
    return {std::move(patch)};
}

}  // namespace earshot
