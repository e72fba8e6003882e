#include "runtime/replay/command_log.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "formats/model/rules.h"

namespace earshot {
namespace {

/// Where each field lies among a command's switches, as files hold them. An axis takes two bits.
enum SwitchBit : unsigned {
    ForwardBit = 0,
    StrafeBit = 2,
    ViewBit = 4,
    FireBit = 5,
    UseBit = 6,
    TurnBit = 7,
    WeaponStepBit = 9,
    ReloadBit = 11,
    PlaceBit = 12,
    GodBit = 13,
    NoClipBit = 14,
    UnseenBit = 15,
    WeaponBit = 16,
    EndlessAmmoBit = 20,
};
constexpr std::uint32_t kAllSwitches = (2U << EndlessAmmoBit) - 1;
constexpr std::uint32_t kWeaponMask = (1U << (EndlessAmmoBit - WeaponBit)) - 1;
static_assert(kMaxWeapons <= kWeaponMask);

constexpr std::uint32_t switch_bit(bool on, unsigned bit) {
    return (on ? 1U : 0U) << bit;
}
constexpr std::uint32_t axis_bits(int axis, unsigned bit) {
    return switch_bit(axis > 0, bit) | switch_bit(axis < 0, bit + 1);
}
constexpr bool is_on(std::uint32_t switches, unsigned bit) {
    return ((switches >> bit) & 1U) != 0;
}
constexpr int axis_from(std::uint32_t switches, unsigned bit) {
    return (is_on(switches, bit) ? 1 : 0) - (is_on(switches, bit + 1) ? 1 : 0);
}

/// A file holds each figure as the bits in which it differs from the last of its kind, which are few.
using LastFigures = std::array<std::uint64_t, 4>;

template <class Visit>
void for_each_figure(std::uint32_t switches, LastFigures& last, Visit visit) {
    for (std::size_t i = 0; i < last.size(); ++i) {
        if (is_on(switches, i < 2 ? ViewBit : PlaceBit)) visit(last[i]);
    }
}

}  // namespace

Command CommandLog::operator[](int index) const {
    const auto [switches, first_figure] = entries_[index];
    Command command{.forward = axis_from(switches, ForwardBit),
                    .strafe = axis_from(switches, StrafeBit),
                    .turn = axis_from(switches, TurnBit),
                    .fire = is_on(switches, FireBit),
                    .use = is_on(switches, UseBit),
                    .reload = is_on(switches, ReloadBit),
                    .weapon = static_cast<int>((switches >> WeaponBit) & kWeaponMask) - 1,
                    .weapon_step = axis_from(switches, WeaponStepBit),
                    .cheats = {is_on(switches, GodBit), is_on(switches, NoClipBit),
                               is_on(switches, UnseenBit), is_on(switches, EndlessAmmoBit)}};
    std::size_t next = first_figure;
    if (is_on(switches, ViewBit)) {
        command.view = ViewAngles{figures_[next], figures_[next + 1]};
        next += 2;
    }
    if (is_on(switches, PlaceBit)) command.place = Vec2{figures_[next], figures_[next + 1]};
    return command;
}

void CommandLog::push_back(const Command& command) {
    const bool turns =
        command.view && std::isfinite(command.view->theta) && std::isfinite(command.view->pitch);
    const bool placed = command.place && std::isfinite(command.place->x) && std::isfinite(command.place->y);
    const int weapon = command.weapon >= 0 && command.weapon < kMaxWeapons ? command.weapon + 1 : 0;
    const std::uint32_t switches =
        axis_bits(command.forward, ForwardBit) | axis_bits(command.strafe, StrafeBit) |
        axis_bits(command.turn, TurnBit) | axis_bits(command.weapon_step, WeaponStepBit) |
        switch_bit(turns, ViewBit) | switch_bit(placed, PlaceBit) | switch_bit(command.fire, FireBit) |
        switch_bit(command.use, UseBit) | switch_bit(command.reload, ReloadBit) |
        switch_bit(command.cheats.god, GodBit) | switch_bit(command.cheats.no_clip, NoClipBit) |
        switch_bit(command.cheats.unseen, UnseenBit) |
        switch_bit(command.cheats.endless_ammo, EndlessAmmoBit) |
        (static_cast<std::uint32_t>(weapon) << WeaponBit);
    entries_.push_back({switches, static_cast<std::uint32_t>(figures_.size())});
    if (turns) figures_.insert(figures_.end(), {command.view->theta, command.view->pitch});
    if (placed) figures_.insert(figures_.end(), {command.place->x, command.place->y});
}

void CommandLog::truncate(int count) {
    if (count == size()) return;
    figures_.resize(entries_[count].first_figure);
    entries_.resize(count);
}

std::size_t CommandLog::memory_bytes() const {
    return entries_.capacity() * sizeof(Entry) + figures_.capacity() * sizeof(double);
}

void CommandLog::write(ByteWriter& out) const {
    out.varint(entries_.size());
    LastFigures last{};
    auto figure = figures_.begin();
    for (auto run = entries_.begin(); run != entries_.end();) {
        const std::uint32_t switches = run->switches;
        const auto end =
            std::find_if(run, entries_.end(), [&](const Entry& entry) { return entry.switches != switches; });
        out.varint(switches);
        out.varint(end - run);
        for (; run != end; ++run) {
            for_each_figure(switches, last, [&](std::uint64_t& before) {
                const auto bits = std::bit_cast<std::uint64_t>(*figure++);
                out.varint(bits ^ before);
                before = bits;
            });
        }
    }
}

CommandLog CommandLog::read(ByteReader& in) {
    CommandLog log;
    const std::uint64_t count = in.varint(kMaxReplayTicks);
    LastFigures last{};
    while (log.entries_.size() < count && !in.failed()) {
        const auto switches = static_cast<std::uint32_t>(in.varint(kAllSwitches));
        if (((switches >> WeaponBit) & kWeaponMask) > kMaxWeapons) in.refuse();
        for (auto run = in.varint(count - log.entries_.size()); run > 0 && !in.failed(); --run) {
            log.entries_.push_back({switches, static_cast<std::uint32_t>(log.figures_.size())});
            for_each_figure(switches, last, [&](std::uint64_t& before) {
                before ^= in.varint();
                log.figures_.push_back(std::bit_cast<double>(before));
                if (!std::isfinite(log.figures_.back())) in.refuse();
            });
        }
    }
    return log;
}

}  // namespace earshot
