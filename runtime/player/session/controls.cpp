#include "runtime/player/session/controls.h"

#include <utility>

#include "formats/model/rules.h"
#include "runtime/core/clock.h"

namespace earshot {
namespace {

constexpr std::size_t kLeftButtonSwitch = kKeyCodes;
constexpr std::size_t kRightButtonSwitch = kKeyCodes + 1;
constexpr std::size_t kTriggerSwitch = kKeyCodes + 2;

constexpr std::size_t switch_of(Key key) {
    return static_cast<std::size_t>(key);
}
constexpr std::size_t switch_of(PadButton button) {
    return kTriggerSwitch + 1 + static_cast<std::size_t>(button);
}

constexpr double kStickDeadZone = 0.25;
constexpr double kTriggerPoint = 0.4;
/// Slope a second at full tilt.
constexpr double kStickPitchSpeed = 1;

/// The nearest of eight directions, since the player has one speed.
Cell stick_direction(Vec2 stick) {
    constexpr double kSineOfHalfASector = 0.3827;
    const double tilt = length(stick);
    const auto sign = [tilt](double part) {
        if (tilt < kStickDeadZone || std::abs(part) < tilt * kSineOfHalfASector) return 0;
        return part > 0 ? 1 : -1;
    };
    return {sign(stick.x), sign(stick.y)};
}

/// Rises as a square from the edge of the dead zone, for fine aim near the middle.
Vec2 stick_rate(Vec2 stick) {
    const double tilt = length(stick);
    if (tilt <= kStickDeadZone) return {};
    const double share = (std::min(tilt, 1.0) - kStickDeadZone) / (1 - kStickDeadZone);
    return stick * (share * share / tilt);
}

}  // namespace

void Controls::set(std::size_t which, bool down) {
    if (down && !held_[which]) pressed_.set(which);
    held_[which] = down;
}

void Controls::handle(const InputEvent& event) {
    using enum InputEvent::Kind;
    if ((event.kind == KeyDown || event.kind == KeyUp) && event.key != Key::Unknown) {
        set(switch_of(event.key), event.kind == KeyDown);
        const int digit = static_cast<int>(event.key) - static_cast<int>(Key::Digit1);
        if (event.kind == KeyDown && digit >= 0 && digit < kMaxWeapons) weapon_ = digit;
    } else if (event.kind == ButtonDown || event.kind == ButtonUp) {
        if (event.button == MouseButton::Left) set(kLeftButtonSwitch, event.kind == ButtonDown);
        if (event.button == MouseButton::Right) set(kRightButtonSwitch, event.kind == ButtonDown);
    } else if (event.kind == PointerMove) {
        mouse_ = mouse_ + event.by;
    } else if (event.kind == Wheel) {
        wheel_ = std::clamp<double>(wheel_ - event.by.y, -kMaxWeapons, kMaxWeapons);
    } else if (event.kind == FocusLost) {
        release_all();
    }
}

void Controls::set_gamepad(const Gamepad& pad) {
    if (pad.holds(PadButton::RightBumper) && !pad_.holds(PadButton::RightBumper)) ++wheel_;
    if (pad.holds(PadButton::LeftBumper) && !pad_.holds(PadButton::LeftBumper)) --wheel_;
    for (std::size_t i = 0; i < kPadButtons; ++i) set(switch_of(static_cast<PadButton>(i)), pad.buttons[i]);
    set(kTriggerSwitch, pad.right_trigger > kTriggerPoint);
    pad_ = pad;
}

Command Controls::next_command(ViewAngles view, const LookSettings& look) {
    const Switches active = held_ | std::exchange(pressed_, {});
    const auto any = [&](auto... which) { return (active[switch_of(which)] || ...); };
    const auto axis = [](bool more, bool less) { return (more ? 1 : 0) - (less ? 1 : 0); };
    const Cell stick = stick_direction(pad_.left_stick);

    Command command;
    command.forward = axis(any(Key::W, Key::Up, PadButton::Up) || stick.y < 0,
                           any(Key::S, Key::Down, PadButton::Down) || stick.y > 0);
    command.strafe =
        axis(any(Key::D, PadButton::Right) || stick.x > 0, any(Key::A, PadButton::Left) || stick.x < 0);
    command.turn = axis(any(Key::Right), any(Key::Left));
    command.fire = active[kLeftButtonSwitch] || active[kTriggerSwitch] || any(Key::F);
    command.use = active[kRightButtonSwitch] || any(Key::E, Key::Space, PadButton::A);
    command.reload = any(Key::R, PadButton::X);
    command.weapon = std::exchange(weapon_, -1);
    command.weapon_step = axis(wheel_ >= 1, wheel_ <= -1);
    wheel_ -= command.weapon_step;

    const Vec2 rate = stick_rate(pad_.right_stick);
    const Vec2 by_stick = Vec2{rate.x * kKeyTurnSpeed, rate.y * kStickPitchSpeed} * kTickSeconds;
    const Vec2 turn = (std::exchange(mouse_, {}) * kTurnPerMousePixel + by_stick) * look.sensitivity;
    if (turn != Vec2{}) {
        command.view = {view.theta + turn.x,
                        std::clamp(view.pitch + (look.invert ? turn.y : -turn.y), -kMaxPitch, kMaxPitch)};
    }
    return command;
}

}  // namespace earshot
