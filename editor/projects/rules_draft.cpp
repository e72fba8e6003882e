#include "editor/projects/rules_draft.h"

#include <utility>

#include "formats/config/config_text.h"
#include "formats/files/data_folder.h"
#include "formats/project/project_folder.h"
#include "formats/rules_json/rules_json.h"

namespace earshot {
namespace {

FileWatch config_watch(const Path& project) {
    return project.empty() ? FileWatch() : FileWatch({rules_path(project)});
}

}  // namespace

Rules with_rules_part(const Rules& rules, RulesPart part, const Rules& from) {
    Rules mixed = part == RulesPart::Tuning ? from : rules;
    const Rules& arranged = part == RulesPart::Tuning ? rules : from;
    mixed.campaign = arranged.campaign;
    mixed.arenas = arranged.arenas;
    mixed.benchmark_level = arranged.benchmark_level;
    mixed.menu_music = arranged.menu_music;
    return mixed;
}

RulesDraft::RulesDraft(Path project, Rules stored)
    : project_(std::move(project)),
      stored_(std::move(stored)),
      rules_(stored_),
      watch_(config_watch(project_)) {}

bool RulesDraft::modified(RulesPart part) const {
    return modified() && with_rules_part(stored_, part, rules_) != stored_;
}

Result<> RulesDraft::edit(RulesPart part, std::string_view label, const Rules& rules) {
    Rules edited = with_rules_part(rules_, part, rules);
    if (edited == rules_) return {};
    if (const auto accepted = rules_from_json(rules_to_json(edited), ""); !accepted) return fail(accepted);
    History& history = history_of(part);
    if (open_ != part || history.done.back().label != label) {
        finish_edit();
        history.done.push_back({std::string(label), rules_});
        history.undone.clear();
        open_ = part;
    }
    history.done.back().taken_at = std::chrono::steady_clock::now();
    rules_ = std::move(edited);
    ++revision_;
    return {};
}

void RulesDraft::finish_edit() {
    const std::optional<RulesPart> part = std::exchange(open_, std::nullopt);
    if (part && history_of(*part).done.back().other == rules_) history_of(*part).done.pop_back();
}

const RulesDraft::Step* RulesDraft::next_undo(RulesPart part) const {
    const std::vector<Step>& steps = histories_[static_cast<std::size_t>(part)].done;
    return steps.empty() ? nullptr : &steps.back();
}

const RulesDraft::Step* RulesDraft::next_redo(RulesPart part) const {
    const std::vector<Step>& steps = histories_[static_cast<std::size_t>(part)].undone;
    return steps.empty() ? nullptr : &steps.back();
}

void RulesDraft::travel(RulesPart part, std::vector<Step>& from, std::vector<Step>& to) {
    finish_edit();
    if (from.empty()) return;
    Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    step.other = std::exchange(rules_, with_rules_part(rules_, part, step.other));
    step.taken_at = std::chrono::steady_clock::now();
    ++revision_;
}

void RulesDraft::undo(RulesPart part) {
    travel(part, history_of(part).done, history_of(part).undone);
}

void RulesDraft::redo(RulesPart part) {
    travel(part, history_of(part).undone, history_of(part).done);
}

void RulesDraft::amend(const std::function<void(Rules&)>& change) {
    finish_edit();
    change(rules_);
    change(stored_);
    for (History& history : histories_) {
        for (Step& step : history.done) change(step.other);
        for (Step& step : history.undone) change(step.other);
    }
    ++revision_;
}

std::vector<std::string> RulesDraft::follow_disk() {
    if (!watch_.changed()) return {};
    watch_ = config_watch(project_);
    if (!is_present(rules_path(project_))) return {};
    const auto theirs = load_rules(project_);
    if (!theirs || *theirs == stored_) return {};
    const Rules base = stored_;
    std::vector<std::string> clashes = merge_rules(base, rules_, *theirs).clashes;
    amend([&](Rules& state) { state = merge_rules(base, state, *theirs).rules; });
    return clashes;
}

bool RulesDraft::has_home() const {
    return !project_.empty() && !is_same_file(project_, builtin_pack_folder());
}

Result<WriteWarnings> RulesDraft::write_to(const Path& project, const Path& state_folder) {
    finish_edit();
    const Path file = rules_path(project);
    const auto text = read_file(is_present(file) ? file : rules_path(builtin_pack_folder()));
    if (!text) return fail(text);
    // Merged with the very text that is spliced, so that a change made a moment ago is not taken back.
    auto theirs = is_present(file) ? parse_rules(*text, file.string()) : stored_;
    if (!theirs) return fail(theirs);
    const Rules base = stored_;
    if (*theirs != base) amend([&](Rules& state) { state = merge_rules(base, state, *theirs).rules; });
    auto spliced = config_text_with(*text, rules_, file.string());
    if (!spliced) return fail(spliced);
    WritePlan plan = plan_edit(file, std::move(*spliced));
    plan.known.add(file, *text);
    plan.makes_folders = true;
    auto written = write_plan(plan, {state_folder});
    if (!written) return written;
    project_ = project;
    watch_ = config_watch(project_);
    stored_ = rules_;
    ++revision_;
    return written;
}

Result<WriteWarnings> RulesDraft::save(const Path& state_folder) {
    if (!has_home()) return fail("", "", "the built-in rules are never written", "Keep them in a project.");
    return write_to(project_, state_folder);
}

Result<WriteWarnings> RulesDraft::save_in(const Path& project, const Path& state_folder) {
    if (is_present(rules_path(project)))
        return fail(project.string(), "", "has rules of its own already", "Choose or make another folder.");
    return write_to(absolute_path(project), state_folder);
}

}  // namespace earshot
