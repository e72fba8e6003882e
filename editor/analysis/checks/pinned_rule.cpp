#include "editor/analysis/checks/pinned_rule.h"

#include <fmt/core.h>

#include "editor/analysis/checks/closest_name.h"
#include "editor/analysis/checks/fixes.h"
#include "editor/analysis/queries/pinned_checks.h"
#include "formats/model/weapon_label.h"

namespace earshot {
namespace {

std::optional<Fix> weapon_fix(const PinnedCheck& check, const Rules& rules) {
    std::vector<std::string> names;
    names.reserve(rules.weapons.size());
    for (const WeaponRules& weapon : rules.weapons) names.push_back(weapon.name);
    const std::optional<std::string> meant = closest_name(check.weapon, names);
    if (!meant) return std::nullopt;
    return settings_fix(fmt::format("Change the weapon to {}", weapon_label(rules, *meant)),
                        [check, weapon = *meant](LevelSettings& settings) {
                            for (PinnedCheck& pinned : settings.pinned) {
                                if (pinned == check) pinned.weapon = weapon;
                            }
                        });
}

Fix removal_of(const PinnedCheck& check) {
    Fix fix = settings_fix("Remove the pinned check",
                           [check](LevelSettings& settings) { std::erase(settings.pinned, check); });
    fix.manual = true;
    return fix;
}

}  // namespace

void check_pinned_checks(const CheckContext& in, Findings& found) {
    const std::vector<PinnedCheckResult> verdicts =
        in.input.quick ? evaluate_pinned_checks(in.level, in.rules, in.stop, true)
                       : *in.analysis.pinned_checks(in.level, in.rules, in.stop);
    auto next_check = in.level.settings.pinned.begin();
    for (const PinnedCheckResult& verdict : verdicts) {
        const PinnedCheck& check = *next_check++;
        if (verdict.holds) continue;
        Problem& problem = found.add(fmt::format("{}, but {}", verdict.description, verdict.finding));
        problem.at = verdict.from ? verdict.from : verdict.to;
        if (verdict.undecided) problem.severity = Severity::Warning;
        if (!verdict.orphaned) continue;
        problem.fix = verdict.from && verdict.to ? weapon_fix(check, in.rules) : std::nullopt;
        if (!problem.fix) problem.fix = removal_of(check);
    }
}

}  // namespace earshot
