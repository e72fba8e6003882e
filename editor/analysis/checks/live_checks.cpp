#include "editor/analysis/checks/live_checks.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "editor/analysis/queries/pinned_checks.h"
#include "formats/game/game_level.h"

namespace earshot {
namespace {

/// Up to these sizes, checking takes a small part of a frame.
constexpr std::size_t kSmallCells = std::size_t{96} * 96;
constexpr std::size_t kSmallEntities = 600;

bool is_small(const Level& level) {
    return level.tiles.values().size() <= kSmallCells && level.entities.size() <= kSmallEntities &&
           !has_slow_checks(level);
}

/// `work(input, stop)` as a job, with its own copy of all that the input refers to.
template <class Work>
auto on_copy_of(const CheckInput& input, Work work) {
    std::optional<AssetPack> pack;
    if (input.pack) pack = *input.pack;
    return [level = input.level, rules = input.rules, pack = std::move(pack), project = input.project,
            file = input.file, remarks = input.remarks, unsaved = input.unsaved, analysis = input.analysis,
            work = std::move(work)](const std::stop_token& stop) {
        return work({level, rules, pack ? &*pack : nullptr, project, file, remarks, unsaved, false, analysis},
                    stop);
    };
}

/// Whether the facts that were read under one hold under the other, as they do for all tuning of figures.
bool gives_same_facts(const Rules& a, const Rules& b) {
    const auto weapon = [](const WeaponRules& of) { return std::tie(of.name, of.start); };
    const auto pickup = [](const PickupRules& of) { return std::tie(of.name, of.weapon); };
    return a.campaign == b.campaign && a.benchmark_level == b.benchmark_level &&
           std::ranges::equal(a.weapons, b.weapons, {}, weapon, weapon) &&
           std::ranges::equal(a.pickups, b.pickups, {}, pickup, pickup);
}

std::vector<Path> folders_read_for(const CheckInput& input) {
    std::vector<Path> folders;
    if (!input.file.empty()) folders = {input.file.parent_path(), map_path(input.file, "map").parent_path()};
    if (!input.project.empty())
        folders.insert(folders.end(), {input.project / "levels", input.project / "maps"});
    return folders;
}

}  // namespace

bool LiveChecks::update(const Document& document, const CheckInput& input, std::uint64_t rules_revision) {
    const bool rules_changed = std::exchange(rules_revision_, rules_revision) != rules_revision;
    if (update_facts(input, rules_changed) || rules_changed || document.revision() != revision_ ||
        input.remarks != remarks_) {
        revision_ = document.revision();
        remarks_ = input.remarks;
        stale_ = true;
        verdict_.reset();
        check_job_.cancel();
        proof_job_.cancel();
    }
    if (!has_facts_) return false;
    const bool changed = update_problems(document, input);
    return update_verdict(document, input) || changed;
}

/// True if there are new ones.
bool LiveChecks::update_facts(const CheckInput& input, bool rules_changed) {
    std::optional<ProjectFacts> found = facts_job_.collect();
    if (std::exchange(facts_stale_, false) || input.project != project_ || input.file != file_ ||
        input.unsaved != unsaved_ || (rules_changed && !gives_same_facts(input.rules, rules_))) {
        rules_ = input.rules;
        project_ = input.project;
        file_ = input.file;
        unsaved_ = input.unsaved;
        folders_ = FileWatch(folders_read_for(input));
        facts_job_.cancel();
        const auto read = [](const CheckInput& copy, const std::stop_token&) {
            return read_project_facts(copy);
        };
        const bool reads_no_file = project_.empty() && file_.empty();
        reads_no_file ? void(found = read(input, {})) : facts_job_.start(on_copy_of(input, read));
    }
    if (!found) return false;
    facts_ = std::move(*found);
    has_facts_ = true;
    return true;
}

bool LiveChecks::update_problems(const Document& document, const CheckInput& input) {
    std::optional<std::vector<Problem>> found = check_job_.collect();
    if (!found && stale_ && is_small(input.level)) found = check_level(input, facts_);
    if (found) {
        problems_ = std::move(*found);
        stale_ = false;
        return true;
    }
    // The level is copied once a gesture, at its end.
    if (!stale_ || check_job_.busy() || document.has_unfinished_edit()) return false;
    check_job_.start(on_copy_of(input, [facts = facts_](const CheckInput& copy, const std::stop_token& stop) {
        return check_level(copy, facts, stop);
    }));
    return false;
}

bool LiveChecks::update_verdict(const Document& document, const CheckInput& input) {
    std::optional<FinishVerdict> found = proof_job_.collect();
    if (stale_ || verdict_ || input.level.is_arena()) return false;
    if (auto settled = settled_verdict(problems_)) found = std::move(settled);
    if (found) {
        verdict_ = std::move(found);
        add_verdict_problems(input, facts_, *verdict_, problems_);
        return true;
    }
    if (proof_job_.busy() || document.has_unfinished_edit()) return false;
    proof_job_.start(on_copy_of(
        input, [carried = facts_.loadout.weapons](const CheckInput& copy, const std::stop_token& stop) {
            const auto pictures = copy.pack ? std::make_shared<const AssetPack>(*copy.pack) : nullptr;
            return find_verdict(copy.level, copy.rules, {carried, pictures}, stop);
        }));
    return false;
}

}  // namespace earshot
