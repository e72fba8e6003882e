#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/json/json.h"
#include "formats/model/asset_pack.h"
#include "formats/model/rules.h"

// The values that the tuning panel offers, each known by its keys in config.json.

namespace earshot {

/// One weapon, enemy, pickup or difficulty.
struct TuningSubject {
    enum class Kind : std::uint8_t { Weapon, Enemy, Pickup, Difficulty };

    Kind kind = Kind::Weapon;
    std::size_t index = 0;

    bool operator==(const TuningSubject&) const = default;
};

/// As the rules name them, in their order.
std::vector<std::string> subject_names(const Rules& rules, TuningSubject::Kind kind);
/// "Super shotgun", from "super_shotgun".
std::string subject_title(const Rules& rules, std::string_view name);

struct TuningField {
    enum class Kind : std::uint8_t { Real, Whole, Switch, Text, Choice };

    std::string key;  ///< Within its subject: "reserve.start", "damage.0".
    std::string_view label;
    Kind kind = Kind::Real;
    double min = 0;
    double max = 0;
    double step = 1;          ///< For a pixel of dragging.
    const char* format = "";  ///< As printf, with the unit.
    std::string_view help;
    std::string_view group;
    std::vector<std::string> choices;  ///< An empty one is "none".
    Json value;
    std::optional<Json> stored;  ///< What config.json holds, if that is something else.
};

/// None if the rules have no such subject.
std::vector<TuningField> tuning_fields(const Rules& rules, const Rules& stored, const AssetPack& pictures,
                                       TuningSubject subject);
/// Fails, with the reason, if the game would refuse the result.
Result<Rules> with_field(const Rules& rules, TuningSubject subject, std::string_view key, Json value);
bool is_tuned(const Rules& rules, const Rules& stored, TuningSubject subject);
/// The first subject that differs between the two.
std::optional<TuningSubject> first_difference(const Rules& a, const Rules& b);

}  // namespace earshot
