#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/document/transaction.h"

namespace earshot {

/// An error: the game refuses the level, crashes on it, or it cannot be finished. A warning: a design rule.
enum class Severity : std::uint8_t { Error, Warning };

/// Looks again at the level before it changes anything, so it is safe to apply after other edits.
struct Fix {
    std::string label;  ///< Names a button and an undo step: "Close the border".
    std::function<void(Transaction&)> apply;
    /// It gives up something that the designer asked for, so `fix_all` leaves it to them.
    bool manual = false;
};

struct Problem {
    std::string message;  ///< Lower case, no full stop.
    std::optional<Vec2> at;
    std::optional<EntityId> entity;
    std::optional<Fix> fix;
    Severity severity = Severity::Warning;
    std::string rule;
    bool blocks_export = false;
    bool muted = false;  ///< A warning that the level's settings do not want. It fails nothing.
};

/// "error", "warning".
std::string_view name_of(Severity severity);

/// "file: x,y: severity: message [rule]", without "x,y: " for a problem that has no place.
std::string problem_line(const std::string& file, const Problem& problem);

/// Otherwise keeps their order.
void put_errors_first(std::vector<Problem>& problems);

struct ProblemCounts {
    int errors = 0;
    int warnings = 0;  ///< Those that are not muted.
    int muted = 0;

    bool operator==(const ProblemCounts&) const = default;
};

ProblemCounts count_problems(std::span<const Problem> problems);

}  // namespace earshot
