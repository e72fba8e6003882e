#include "runtime/net/server.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "runtime/net/net_events.h"

namespace earshot {
namespace {

constexpr double kMaxServerStep = 6 * kTickSeconds;
/// A longer snapshot would not fit one datagram, and goes reliably instead.
constexpr std::size_t kMaxUnreliableBytes = 1000;
constexpr int kRoundNumbers = 256;

Match match_in(const HostedArena& arena, MatchSettings settings) {
    settings.frag_limit = std::clamp(settings.frag_limit, 1, kMaxFrags);
    settings.seconds = std::clamp(settings.seconds, 1, kMaxMatchMinutes * 60);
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
    endpoints_.push_back({std::move(memory), {}});
}

Server::~Server() {
    for (const Guest& guest : guests_) {
        send_to(guest, Disconnect{DisconnectReason::HostEnded});
        guest.link->close(guest.peer);
    }
}

std::unique_ptr<Link> Server::connect_in_memory() {
    return memory_->connect();
}

void Server::listen(std::unique_ptr<Link> link, std::string code) {
    endpoints_.push_back({std::move(link), std::move(code)});
}

void Server::stop_listening() {
    for (Guest& guest : guests_) {
        if (guest.link != memory_) guest.disconnect_reason = DisconnectReason::HostEnded;
    }
    remove_disconnected();
    endpoints_.resize(1);
}

void Server::advance(double seconds) {
    for (const Endpoint& endpoint : endpoints_) endpoint.link->advance(seconds);
    watch_guests(seconds);
    for (const Endpoint& endpoint : endpoints_) {
        while (const std::optional<LinkEvent> event = endpoint.link->receive())
            on_link_event(endpoint, *event);
    }
    for (Guest& guest : guests_) {
        if (guest.silent_seconds > kSilenceSeconds) guest.disconnect_reason = DisconnectReason::Silent;
    }
    remove_disconnected();
    for (int due = clock_.advance(std::min(seconds, kMaxServerStep)); due > 0 && !match_.empty(); --due)
        run_tick(due - 1);
    for (const Endpoint& endpoint : endpoints_) endpoint.link->flush();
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
    replicated_ = {};
    net_events_.clear();
    shots_ = {};
    for (Guest& guest : guests_) {
        guest.commands = {};
        guest.in_round = false;
        guest.seen = 0;
    }
    broadcast(round_message(with_level));
}

std::optional<DisconnectReason> Server::handle_input(Guest& guest, const Input& input) {
    if (input.round != round_ % kRoundNumbers) return std::nullopt;
    if (input.seen > match_.world().now() || !guest.commands.add(input)) return DisconnectReason::Malformed;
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
        const SentCommand sent = seats_[slot]->commands.pop(ticks_late);
        commands[slot] = effective_command(sent.command, world.players[slot]);
        commands[slot].rewind = std::clamp(world.now() + 1 - sent.shown, 0, kTrailTicks - 1);
    }
    shots_.before_tick(world, commands);
    match_.tick(commands);
    shots_.after_tick(world);
    note_events();
    if (world.now() % kTicksPerSnapshot == 0) {
        replicated_.record(match_, round_trips_);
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
        if (const std::optional<NetEvent> net_event = net_event_of(world, event))
            net_events_.push_back(*net_event);
        if (event.kind != EventKind::PlayerDied) continue;
        ++participants_[seats_[event.who.index]->participant].deaths;
        participants_[seats_[event.other.index]->participant].frags += frags_for(event);
    }
    while (!net_events_.empty() && world.now() - net_events_.front().tick > kMaxNetEventAgeTicks)
        net_events_.pop_front();
}

void Server::send_update(Guest& guest) {
    const World& world = match_.world();
    const Player& own = world.players[guest.slot];
    Update update{.round = round_ % kRoundNumbers,
                  .tick = world.now(),
                  .base = guest.seen,
                  .applied = guest.commands.applied(),
                  .own = {own.pose, own.pitch, own.weapon_phase, own.weapon_ticks},
                  .changes = replicated_.changes_since(guest.seen, guest.slot)};
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        if (slot != guest.slot && world.players[slot].present) update.others[slot] = world.players[slot].pose;
    }
    const auto unseen = std::ranges::upper_bound(net_events_, guest.seen, {}, &NetEvent::tick);
    std::copy_if(unseen, net_events_.end(), std::back_inserter(update.net_events),
                 [&](const NetEvent& net_event) { return is_unpredicted_for(guest.slot, net_event); });
    if (update.net_events.size() > kMaxNetEvents)
        update.net_events.erase(update.net_events.begin(), update.net_events.end() - kMaxNetEvents);

    const std::string bytes = encode_server_message(std::move(update));
    const bool reliable = bytes.size() > kMaxUnreliableBytes;
    if (reliable) guest.seen = world.now();
    guest.link->send(guest.peer, bytes, reliable ? Delivery::Reliable : Delivery::Unreliable);
}

}  // namespace earshot
