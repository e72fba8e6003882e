#include "runtime/net/server.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "runtime/net/tidings.h"

namespace earshot {
namespace {

constexpr double kLongestServerStep = 6 * kTickSeconds;
/// A longer snapshot would not fit one datagram, and goes reliably instead.
constexpr std::size_t kMostHastyBytes = 1000;
constexpr int kRoundNumbers = 256;

Match match_in(const HostedArena& arena, MatchSettings settings) {
    settings.frag_limit = std::clamp(settings.frag_limit, 1, kMostFrags);
    settings.seconds = std::clamp(settings.seconds, 1, kMostMatchMinutes * 60);
    return {arena.content.level, arena.content.rules, settings, arena.content.pictures};
}

}  // namespace

Result<HostedArena> prepare_arena(Level level, const Rules& rules,
                                  std::shared_ptr<const AssetPack> pictures) {
    // No enemy plays, and their masks would be most of what a guest waits for.
    level.entities.of(EntityKind::Enemy).clear();
    Result<std::string> bytes = encode_bundle(level, rules, pictures.get());
    if (!bytes) return fail(bytes);
    // The server plays what its guests will read, so that nothing rounded on the way can set them apart.
    Result<Bundle> content = decode_bundle(*bytes, level.settings.name);
    if (!content) return fail(content);
    content->pictures = std::move(pictures);
    return HostedArena{std::move(*content), std::move(*bytes)};
}

Server::Server(HostedArena arena, MatchSettings settings) : match_(match_in(arena, settings)) {
    arenas_.push_back(std::move(arena));
    auto memory = std::make_unique<MemoryLink>();
    memory_ = memory.get();
    gates_.push_back({std::move(memory), {}});
}

Server::~Server() {
    for (const Guest& guest : guests_) {
        tell(guest, Farewell{Parting::HostEnded});
        guest.link->close(guest.peer);
    }
}

std::unique_ptr<Link> Server::connect_in_memory() {
    return memory_->connect();
}

void Server::listen(std::unique_ptr<Link> link, std::string code) {
    gates_.push_back({std::move(link), std::move(code)});
}

void Server::stop_listening() {
    for (Guest& guest : guests_) {
        if (guest.link != memory_) guest.parting = Parting::HostEnded;
    }
    see_off_guests();
    gates_.resize(1);
}

void Server::advance(double seconds) {
    for (const Gate& gate : gates_) gate.link->advance(seconds);
    watch_guests(seconds);
    for (const Gate& gate : gates_) {
        while (const std::optional<LinkEvent> event = gate.link->receive()) hear(gate, *event);
    }
    for (Guest& guest : guests_) {
        if (guest.silent_seconds > kSilenceSeconds) guest.parting = Parting::Silent;
    }
    see_off_guests();
    for (int due = clock_.advance(std::min(seconds, kLongestServerStep)); due > 0 && !match_.empty(); --due)
        run_tick(due - 1);
    for (const Gate& gate : gates_) gate.link->flush();
}

int Server::ticks_to_next_snapshot() const {
    return kTicksPerSnapshot - match_.world().now() % kTicksPerSnapshot;
}

void Server::add_arena(HostedArena arena) {
    arenas_.push_back(std::move(arena));
}

void Server::push(HostedArena arena, std::size_t index) {
    arenas_[index] = std::move(arena);
    if (index != arena_) return;
    const Bundle& content = arenas_[index].content;
    match_.change_level(content.level, content.rules, content.pictures);
    begin_round(true);
}

void Server::restart(MatchSettings settings) {
    begin_match(arena_, settings);
}

void Server::begin_match(std::size_t arena, MatchSettings settings) {
    const Standings before = match_.standings();
    match_ = match_in(arenas_[arena], settings);
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        if (before.scores[slot].playing) match_.join(slot);
    }
    begin_round(std::exchange(arena_, arena) != arena);
}

Round Server::round_message(bool with_level) const {
    return {round_ % kRoundNumbers, match_.settings(), with_level ? arenas_[arena_].bytes : std::string()};
}

void Server::begin_round(bool with_level) {
    ++round_;
    ledger_ = {};
    tidings_.clear();
    shots_ = {};
    for (Guest& guest : guests_) {
        guest.commands = {};
        guest.in_round = false;
        guest.seen = 0;
    }
    tell_seated(round_message(with_level));
}

std::optional<Parting> Server::take_input(Guest& guest, const Input& input) {
    if (input.round != round_ % kRoundNumbers) return std::nullopt;
    if (input.seen > match_.world().now() || !guest.commands.add(input)) return Parting::Malformed;
    guest.seen = std::max(guest.seen, input.seen);
    guest.in_round = true;
    if (!match_.standings().scores[guest.slot].playing) match_.join(guest.slot);
    return std::nullopt;
}

void Server::run_tick(int ticks_late) {
    const World& world = match_.world();
    std::array<Command, kMaxPlayers> commands{};
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        if (!seats_[slot]) continue;
        const SentCommand sent = seats_[slot]->commands.take(ticks_late);
        commands[slot] = effective_command(sent.command, world.players[slot]);
        commands[slot].rewind = std::clamp(world.now() + 1 - sent.shown, 0, kTrailTicks - 1);
    }
    shots_.before_tick(world, commands);
    match_.tick(commands);
    shots_.after_tick(world);
    note_events();
    if (world.now() % kTicksPerSnapshot == 0) {
        ledger_.record(match_, round_trips_);
        for (Guest& guest : guests_) {
            if (guest.in_round) send_update(guest);
        }
    }
    if (after_tick) after_tick(match_);
    if (match_.finished()) begin_match((arena_ + 1) % arenas_.size(), match_.settings());
}

void Server::note_events() {
    const World& world = match_.world();
    for (const Event& event : world.events) {
        if (const std::optional<Tiding> tiding = tiding_of(world, event)) tidings_.push_back(*tiding);
        if (event.kind != EventKind::PlayerDied) continue;
        ++participants_[seats_[event.who.index]->participant].deaths;
        participants_[seats_[event.other.index]->participant].frags += frags_for(event);
    }
    while (!tidings_.empty() && world.now() - tidings_.front().tick > kOldestTidingTicks)
        tidings_.pop_front();
}

void Server::send_update(Guest& guest) {
    const World& world = match_.world();
    const Player& own = world.players[guest.slot];
    Update update{.round = round_ % kRoundNumbers,
                  .tick = world.now(),
                  .base = guest.seen,
                  .applied = guest.commands.applied(),
                  .own = {own.pose, own.pitch, own.weapon_phase, own.weapon_ticks},
                  .changes = ledger_.changes_since(guest.seen, guest.slot)};
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        if (slot != guest.slot && world.players[slot].present) update.others[slot] = world.players[slot].pose;
    }
    const auto unseen = std::ranges::upper_bound(tidings_, guest.seen, {}, &Tiding::tick);
    std::copy_if(unseen, tidings_.end(), std::back_inserter(update.tidings),
                 [&](const Tiding& tiding) { return is_news_to(guest.slot, tiding); });
    if (update.tidings.size() > kMostTidings)
        update.tidings.erase(update.tidings.begin(), update.tidings.end() - kMostTidings);

    const std::string bytes = encode_server_message(std::move(update));
    const bool reliable = bytes.size() > kMostHastyBytes;
    if (reliable) guest.seen = world.now();
    guest.link->send(guest.peer, bytes, reliable ? Delivery::Reliable : Delivery::Hasty);
}

}  // namespace earshot
