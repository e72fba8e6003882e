#include <algorithm>
#include <array>

#include "editor/checks/refusal_rules.h"
#include "editor/checks/rule.h"

namespace earshot {

std::span<const CheckRule> check_rules() {
    using enum RuleScope;
    constexpr Severity kError = Severity::Error;
    constexpr Severity kWarning = Severity::Warning;
    static constexpr auto kRules = std::to_array<CheckRule>({
        {"door-frame", Refusal, kError, check_door_frames,
         "A door lacks walls on two opposite sides or floor on the other two."},
        {"second-exit", Refusal, kError, check_second_exit, "The map has more than one exit."},
        {"unknown-type", Refusal, kError, check_types,
         "An enemy, drop, pickup, lamp or objective has a type that the game does not know."},
        {"secret-blocked", Refusal, kError, check_secret_slides,
         "A secret is not a wall of the map with two floor cells to slide into."},
        {"intel-blocked", Refusal, kError, check_intel_faces, "Intel is not on a wall with floor in front."},
        {"too-much-intel", Refusal, kError, check_intel_count, "The level has more than 8 pages of intel."},
        {"negative-patrol", Refusal, kError, check_patrol_signs, "A patrol radius is below zero."},
        {"stray-theta", Refusal, kError, check_stray_thetas, "A lamp's or a pickup's position has a theta."},
        {"missing-list", Refusal, kError, check_required_lists,
         "The file lacks the list of enemies or of lamps."},
        {"json-depth", Refusal, kError, check_json_depth, "An unknown key nests the JSON more than 8 deep."},
        {"file-form", Any, kWarning, check_file_form,
         "The file is typed in a way that the game refuses; saving mends it."},
    });
    return kRules;
}

const CheckRule* find_check_rule(std::string_view name) {
    const auto rules = check_rules();
    const auto found = std::ranges::find(rules, name, &CheckRule::name);
    return found == rules.end() ? nullptr : &*found;
}

}  // namespace earshot
