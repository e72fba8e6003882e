#include "editor/play/match/live_match.h"

#include <algorithm>
#include <utility>

namespace earshot {
namespace {

/// Time past this in one frame is dropped.
constexpr double kMaxMatchFrame = 0.5;

}  // namespace

LiveMatch::LiveMatch(HostedArena arena, const MatchOptions& options, Mixer* mixer)
    : conditions_(std::make_shared<LinkConditions>(options.link)),
      log_(arena.content.level),
      server_(std::move(arena), options.settings),
      session_(connect(), {.name = "Host", .pictures = server_.arena().pictures}, mixer) {
    server_.after_tick = [this](const Match& match) {
        SlotNames names;
        for (int slot = 0; slot < kMaxPlayers; ++slot) names[slot] = server_.name_in(slot);
        log_.observe(match, names);
    };
    server_.on_presence = [this](const Presence& presence) {
        const bool was_guest = std::exchange(guest_in_[presence.slot], server_.is_remote(presence.slot));
        if ((was_guest || guest_in_[presence.slot]) && on_guest) on_guest(presence);
    };
}

std::unique_ptr<Link> LiveMatch::connect() {
    return std::make_unique<SimulatedLink>(server_.connect_in_memory(), conditions_, ++links_made_);
}

int LiveMatch::guests() const {
    return static_cast<int>(std::ranges::count(guest_in_, true));
}

void LiveMatch::set_bot_count(int wanted) {
    const int kept_free = hosting_ ? 1 : 0;
    wanted = std::clamp(kMaxPlayers - 1 - guests() - kept_free, 0, std::max(wanted, 0));
    bots_.remove_if([](const MatchBot& bot) { return bot.client().phase() == ClientPhase::Ended; });
    while (std::cmp_greater(bots_.size(), wanted)) bots_.pop_back();
    // The designer sits down first, and so always has the first colour.
    if (session_.client().phase() != ClientPhase::Playing || std::cmp_equal(bots_.size(), wanted)) return;
    const ClientOptions options{.name = "Bot " + std::to_string(bots_.size() + 1),
                                .pictures = server_.arena().pictures};
    std::unique_ptr<Link> link = connect();
    bots_.emplace_back(std::move(link), options, links_made_);
}

void LiveMatch::advance(double seconds, const MatchOptions& options) {
    *conditions_ = options.link;
    // In turn and by no more than a tick, or a slow frame would look like a bad network.
    double left = std::min(seconds, kMaxMatchFrame);
    while (left > 0) {
        const double step = std::min(left, kTickSeconds);
        left -= step;
        set_bot_count(options.bots);
        session_.advance(step);
        for (MatchBot& bot : bots_) bot.advance(step);
        server_.advance(step);
    }
}

void LiveMatch::push(HostedArena arena) {
    log_ = MatchLog(arena.content.level);
    server_.push(std::move(arena));
}

Result<> LiveMatch::host(const HostSettings& host_settings) {
    stop_hosting();
    Result<Listening> listening = listen_on(host_settings.address, host_settings.port, host_settings.code);
    if (!listening) return fail(listening);
    server_.listen(std::move(listening->link), host_settings.code);
    hosting_ = {host_settings.address, listening->port, host_settings.code};
    return {};
}

void LiveMatch::stop_hosting() {
    server_.stop_listening();
    hosting_.reset();
}

const Client* LiveMatch::client_in(int slot) const {
    const auto sits_there = [slot](const Client& client) {
        return client.phase() == ClientPhase::Playing && client.slot() == slot;
    };
    if (sits_there(session_.client())) return &session_.client();
    const auto bot =
        std::ranges::find_if(bots_, [&](const MatchBot& one) { return sits_there(one.client()); });
    return bot == bots_.end() ? nullptr : &bot->client();
}

void LiveMatch::draw_view_of(int slot, Picture& target) const {
    if (const Client* client = client_in(slot)) {
        bot_view_.draw(target, *client, session_.settings);
    } else {
        guest_view_.draw(target, server_.match().world(), {.slot = slot, .minimap = false});
    }
}

}  // namespace earshot
