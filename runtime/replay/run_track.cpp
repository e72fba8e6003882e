#include "runtime/replay/run_track.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "runtime/replay/command_log.h"

namespace earshot {
namespace {

constexpr int kFrameStepTicks = kTicksPerSecond / 10;
constexpr double kPlaceSteps = 256;
constexpr double kAmountSteps = 100;
/// Of any number in a frame, in steps. The difference of two still fits an int.
constexpr int kMaxSteps = 1'000'000'000;

// Files store a value as its index in one of these lists, so add only at the end. Events of other kinds are
// not kept.
constexpr std::array kStoredKinds{EventKind::Fired,       EventKind::EnemyAlerted, EventKind::EnemyChanged,
                                  EventKind::EnemyFired,  EventKind::EnemyHurt,    EventKind::EnemyKilled,
                                  EventKind::PlayerHurt,  EventKind::PlayerDied,   EventKind::PickedUp,
                                  EventKind::DoorOpening, EventKind::DoorLocked,   EventKind::SecretPushed,
                                  EventKind::IntelRead,   EventKind::ExitRefused,  EventKind::LevelFinished};
constexpr std::array kStoredActors{ActorKind::None,   ActorKind::Player, ActorKind::Enemy, ActorKind::Door,
                                   ActorKind::Secret, ActorKind::Pickup, ActorKind::Intel};
constexpr std::array kStoredStates{EnemyState::Idle,   EnemyState::Patrol, EnemyState::Walk,
                                   EnemyState::Attack, EnemyState::Pain,   EnemyState::Death,
                                   EnemyState::Retreat};
constexpr std::array kStoredCauses{
    Cause::None,         Cause::Saw,       Cause::Heard,      Cause::Hit,       Cause::TookTurn,
    Cause::AttackEnded,  Cause::Recovered, Cause::Killed,     Cause::BadlyHurt, Cause::Rested,
    Cause::FoundInCover, Cause::Cornered,  Cause::LostPlayer, Cause::NoWay};
constexpr std::array kStoredZones{HitZone::Body, HitZone::Head, HitZone::Legs};
constexpr std::array kStoredNoises{NoiseKind::None, NoiseKind::Shot, NoiseKind::Burst, NoiseKind::EnemyShot,
                                   NoiseKind::Cry};

/// A value that the list lacks is stored as its first.
template <class Value, std::size_t Count>
void write_code(ByteWriter& out, const std::array<Value, Count>& values, Value value) {
    out.byte(static_cast<int>((std::ranges::find(values, value) - values.begin()) % std::ssize(values)));
}
template <class Value, std::size_t Count>
Value read_code(ByteReader& in, const std::array<Value, Count>& values) {
    return values[in.byte(static_cast<int>(Count) - 1)];
}

int limited_steps(double steps) {
    return static_cast<int>(std::clamp<double>(steps, -kMaxSteps, kMaxSteps));
}
/// Rounded down, so that a place stays in its cell.
int place_steps(double coordinate) {
    return limited_steps(std::floor(coordinate * kPlaceSteps));
}
int amount_steps(double amount) {
    return limited_steps(std::round(amount * kAmountSteps));
}
int read_steps(ByteReader& in, int last) {
    return last + in.integer(-kMaxSteps - last, kMaxSteps - last);
}

void write_offset(ByteWriter& out, Vec2 at, Vec2 from) {
    out.integer(place_steps(at.x) - place_steps(from.x));
    out.integer(place_steps(at.y) - place_steps(from.y));
}
Vec2 read_offset(ByteReader& in, Vec2 from) {
    return {read_steps(in, place_steps(from.x)) / kPlaceSteps,
            read_steps(in, place_steps(from.y)) / kPlaceSteps};
}

void write_event(ByteWriter& out, const Event& event, Vec2 player) {
    write_code(out, kStoredKinds, event.kind);
    for (const Actor& actor : {event.who, event.other}) {
        write_code(out, kStoredActors, actor.kind);
        if (actor.kind != ActorKind::None) out.integer(actor.index);
    }
    write_offset(out, event.at, player);
    out.integer(event.subject);
    out.integer(amount_steps(event.amount));
    write_code(out, kStoredZones, event.zone);
    if (event.kind == EventKind::EnemyChanged) {
        write_code(out, kStoredStates, event.from);
        write_code(out, kStoredStates, event.to);
        write_code(out, kStoredCauses, event.cause);
    } else if (event.kind == EventKind::EnemyAlerted) {
        write_code(out, kStoredNoises, event.noise.kind);
        write_offset(out, event.noise.from, player);
        out.integer(event.noise.steps);
    }
}

Event read_event(ByteReader& in, const TrackFrame& frame) {
    Event event{.kind = read_code(in, kStoredKinds), .tick = frame.tick};
    for (Actor* actor : {&event.who, &event.other}) {
        actor->kind = read_code(in, kStoredActors);
        if (actor->kind != ActorKind::None) actor->index = read_steps(in, 0);
    }
    event.at = read_offset(in, frame.at);
    event.subject = read_steps(in, 0);
    event.amount = read_steps(in, 0) / kAmountSteps;
    event.zone = read_code(in, kStoredZones);
    if (event.kind == EventKind::EnemyChanged) {
        event.from = read_code(in, kStoredStates);
        event.to = read_code(in, kStoredStates);
        event.cause = read_code(in, kStoredCauses);
    } else if (event.kind == EventKind::EnemyAlerted) {
        event.noise.kind = read_code(in, kStoredNoises);
        event.noise.from = read_offset(in, frame.at);
        event.noise.steps = in.integer(0, kMaxSteps);
    }
    return event;
}

bool is_stored(const Event& event) {
    return std::ranges::find(kStoredKinds, event.kind) != kStoredKinds.end();
}

/// Empty if the two lists are the same.
std::string event_difference(std::span<const Event> recorded, std::span<const Event> played) {
    const auto fields = [](const Event& event) {
        return std::tie(event.kind, event.who, event.other, event.at, event.subject, event.amount, event.to);
    };
    const auto [was, is] = std::ranges::mismatch(recorded, played, {}, fields, fields);
    if (was == recorded.end() && is == played.end()) return {};
    const Actor who = was == recorded.end() ? is->who : was->who;
    if (who.kind == ActorKind::Enemy) return "what enemy " + std::to_string(who.index) + " does";
    return who.kind == ActorKind::Player ? "what happens to the player" : "a door, a secret or the exit";
}

std::string frame_difference(const TrackFrame& recorded, const TrackFrame& played) {
    if (recorded.at != played.at) return "the player's position";
    if (recorded.health != played.health) return "the player's health";
    if (recorded.rounds != played.rounds) return "the player's ammunition";
    return event_difference(recorded.events, played.events);
}

}  // namespace

std::int64_t rounds_carried(const Loadout& loadout) {
    std::int64_t rounds = 0;
    for (const Gun& gun : loadout.guns) rounds += std::int64_t{gun.magazine} + gun.reserve;
    return rounds;
}

void RunTrack::add(const World& world) {
    if (world.now() != ticks_ + 1) return;
    ++ticks_;
    const Player& player = world.players[0];
    if (!totals_.decided_at) {
        totals_ = {std::nullopt, player.damage_taken,   player.shots,
                   player.hits,  world.progress->kills, world.progress->secrets_found};
        if (world.progress->outcome != Outcome::Playing) totals_.decided_at = ticks_;
    }
    const auto events = std::ranges::count_if(world.events, is_stored);
    const bool due = ticks_ == 1 || ticks_ % kFrameStepTicks == 0;
    if (!due && events == 0 && cell_of(player.pose.at) == cell_of(last_.at)) return;

    const TrackFrame frame{ticks_, player.pose.at, player.health,
                           limited_steps(static_cast<double>(rounds_carried(player.loadout)))};
    frames_.integer(frame.tick - last_.tick);
    write_offset(frames_, frame.at, last_.at);
    frames_.integer(amount_steps(frame.health) - amount_steps(last_.health));
    frames_.integer(frame.rounds - last_.rounds);
    frames_.varint(events);
    for (const Event& event : world.events) {
        if (is_stored(event)) write_event(frames_, event, frame.at);
    }
    last_ = frame;
    if (frames_.bytes.size() > kMaxTrackBytes) *this = {};
}

void RunTrack::truncate(int tick) {
    ticks_ = std::min(ticks_, tick);
    if (totals_.decided_at > tick) totals_.decided_at.reset();
    last_ = {};
    std::size_t kept = 0;
    TrackReader reader(*this);
    for (const TrackFrame* frame = reader.next(); frame != nullptr && frame->tick <= tick;
         frame = reader.next()) {
        last_ = {frame->tick, frame->at, frame->health, frame->rounds};
        kept = frames_.bytes.size() - reader.bytes().left();
    }
    frames_.bytes.resize(kept);
}

void RunTrack::write(ByteWriter& out) const {
    out.text(frames_.bytes);
    out.integer(totals_.decided_at.value_or(0));
    out.real(totals_.damage);
    for (const int count : {totals_.shots, totals_.hits, totals_.kills, totals_.secrets}) out.integer(count);
}

RunTrack RunTrack::read(ByteReader& in, int ticks) {
    constexpr double kMaxDamage = std::numeric_limits<double>::max();
    RunTrack track;
    track.ticks_ = ticks;
    const std::string_view frames = in.text(kMaxTrackBytes);
    track.frames_.raw(frames);
    // It keeps the frames up to the first that is damaged or too late.
    track.truncate(ticks);
    if (track.frame_bytes().size() != frames.size()) in.refuse();
    TrackTotals& totals = track.totals_;
    if (const int decided_at = in.integer(0, ticks); decided_at > 0) totals.decided_at = decided_at;
    totals.damage = in.real(-kMaxDamage, kMaxDamage);
    for (int* count : {&totals.shots, &totals.hits, &totals.kills, &totals.secrets})
        *count = in.integer(0, kMaxSteps);
    return track;
}

const TrackFrame* TrackReader::next() {
    if (in_.left() == 0) return nullptr;
    frame_.tick += in_.integer(1, kMaxReplayTicks - frame_.tick);
    frame_.at = read_offset(in_, frame_.at);
    frame_.health = read_steps(in_, amount_steps(frame_.health)) / kAmountSteps;
    frame_.rounds = read_steps(in_, frame_.rounds);
    frame_.events.clear();
    for (std::size_t left = in_.count(); left > 0 && !in_.failed(); --left)
        frame_.events.push_back(read_event(in_, frame_));
    return in_.failed() ? nullptr : &frame_;
}

std::optional<TrackDifference> first_difference(const RunTrack& recorded, const RunTrack& played) {
    TrackReader recorded_frames(recorded);
    TrackReader played_frames(played);
    for (Vec2 at;;) {
        const TrackFrame* was = recorded_frames.next();
        const TrackFrame* is = played_frames.next();
        if (was == nullptr && is == nullptr) return std::nullopt;
        const bool in_recording = is == nullptr || (was != nullptr && was->tick <= is->tick);
        if (in_recording) at = was->at;
        if (was != nullptr && is != nullptr && was->tick == is->tick) {
            if (std::string what = frame_difference(*was, *is); !what.empty())
                return TrackDifference{was->tick, at, std::move(what)};
            continue;
        }
        // A frame that only one has was written for an event, or for a step into another cell.
        const TrackFrame& lone = in_recording ? *was : *is;
        return TrackDifference{
            lone.tick, at, lone.events.empty() ? "the player's position" : event_difference(lone.events, {})};
    }
}

}  // namespace earshot
