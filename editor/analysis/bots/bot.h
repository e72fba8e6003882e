#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "editor/analysis/bots/skill.h"
#include "editor/analysis/solver/lamp_barriers.h"
#include "runtime/sim/world.h"

// A player made of code. docs/bots.md tells what it knows and how it decides.

namespace earshot {

enum class BotStyle : std::uint8_t { Rusher, Careful, Explorer, FirstTimer };
inline constexpr std::array kBotStyles{BotStyle::Rusher, BotStyle::Careful, BotStyle::Explorer,
                                       BotStyle::FirstTimer};
/// Those that know the map. The bots of a match take them in turn.
inline constexpr std::array kVeteranStyles{BotStyle::Rusher, BotStyle::Careful, BotStyle::Explorer};

/// "careful".
std::string_view name_of(BotStyle style);
std::optional<BotStyle> bot_style_named(std::string_view name);
/// Typical for a first-timer, and expert for the others.
const Skill& default_skill(BotStyle style);

/// What a bot is about, fighting aside.
enum class BotGoal : std::uint8_t {
    Waiting,
    Supplies,
    Key,
    Kill,
    Chase,
    Secret,
    Intel,
    Look,
    Exit,
    Explore,  ///< It is going to see a place that it has not seen.
    Search,   ///< It has seen all that it can, and is going over it for cracks and enemies.
    NoWayOn,  ///< Nothing that it can reach would bring the end nearer.
    Unarmed,  ///< It has enemies to kill, and nothing to do it with.
};
inline constexpr int kBotGoalCount = 13;

constexpr bool goes_somewhere(BotGoal purpose) {
    return purpose != BotGoal::Waiting && purpose < BotGoal::NoWayOn;
}

/// "fetching a key".
std::string_view name_of(BotGoal purpose);

/// What bots know of a level that play does not change. Any number may share one, on any threads.
struct NavData;
std::shared_ptr<const NavData> make_nav_data(const World& world,
                                             LampPassing unsticking = LampPassing::Walking);

struct BotProfile;

/// The same Worlds in the same order, with the same style, skill and seed, give the same commands on any
/// machine.
class Bot {
public:
    /// Without a `nav` of this level, it makes its own; a first-timer uses none. Without a `skill`, it has
    /// its style's default.
    Bot(const World& world, int slot, BotStyle style = BotStyle::Careful, std::uint64_t seed = 0,
        std::shared_ptr<const NavData> nav = {}, const std::optional<Skill>& skill = {});
    Bot(const World& world, int slot, const BotProfile& profile, std::shared_ptr<const NavData> nav);
    Bot(Bot&&) noexcept;
    Bot& operator=(Bot&&) noexcept;
    ~Bot();

    /// Call it once a tick, with a World of the same level. Between calls its player may have been moved,
    /// killed or respawned, and the World restored. In a match, it fights the other players.
    Command command(const World& world);
    BotGoal purpose() const;
    /// How much it has searched so far, in spots and steps tried. It is the same on any machine.
    std::int64_t work() const;
    /// How many cells a first-timer has seen or searched. The other bots have none to discover.
    int discoveries() const;

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace earshot
