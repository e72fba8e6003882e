#include <fmt/core.h>

#include <list>
#include <random>

#include "editor/cli/match_output.h"
#include "editor/cli/tick_pacer.h"
#include "editor/playtest/match_bot/match_bot.h"
#include "runtime/link/simulated_link.h"
#include "runtime/player/enet/enet_link.h"

namespace earshot::cli {
namespace {

struct JoinRequest {
    std::string address;
    ClientOptions options{.name = "Bot"};
    int count = 1;
    double seconds = 0;
    LinkConditions conditions;
    double loss_percent = 0;
    std::uint64_t seed = std::random_device()();
};

struct JoinedBot {
    MatchBot bot;
    Participant total;  ///< Over every round.

    const Client& client() const { return bot.client(); }
    bool ended() const { return client().phase() == ClientPhase::Ended; }
    bool failed() const { return ended() && !client().ended_by_host(); }

    void count_deaths(const World& world) {
        const Actor self{ActorKind::Player, client().slot()};
        total.name = client().name_in(self.index);
        for (const Event& event : world.events) {
            if (event.kind != EventKind::PlayerDied) continue;
            if (event.who == self) ++total.deaths;
            if (event.other == self) total.frags += frags_for(event);
        }
    }
};

Result<> join_bots(std::list<JoinedBot>& bots, const JoinRequest& request) {
    auto conditions = std::make_shared<LinkConditions>(request.conditions);
    conditions->loss = request.loss_percent / 100;
    for (int index = 0; index < request.count; ++index) {
        Result<std::unique_ptr<Link>> link = connect_to(request.address);
        if (!link) return fail(link);
        const std::uint64_t seed = request.seed + index;
        if (*conditions != LinkConditions{})
            *link = std::make_unique<SimulatedLink>(std::move(*link), conditions, seed);
        bots.push_back({MatchBot(std::move(*link), request.options, seed), {}});
        JoinedBot& joined = bots.back();
        joined.bot.client().after_tick = [&joined](const World& world) { joined.count_deaths(world); };
        // They all hear the same, so the first that is still there speaks for the rest.
        joined.bot.client().on_presence = [&bots, &joined](const Presence& presence) {
            if (&*std::ranges::find_if_not(bots, &JoinedBot::ended) == &joined)
                print_match_news(describe(presence));
        };
    }
    return {};
}

void print_bots(const std::list<JoinedBot>& bots, const CommonOptions& common) {
    std::vector<Participant> totals;
    Json players = Json::array();
    for (const JoinedBot& joined : bots) {
        if (joined.total.name.empty()) continue;
        const Client& client = joined.client();
        const double round_trip = client.round_trips().empty() ? 0 : client.round_trips().back().value;
        totals.push_back(joined.total);
        players.items.push_back(json_of(joined.total)
                                    .set("round_trip_ms", Json::integer(std::lround(round_trip)))
                                    .set("corrections", Json::integer(client.correction_count())));
    }
    if (common.json) {
        print(Json::object().set("players", std::move(players)));
    } else {
        print_scores(totals);
    }
}

Result<int> run_bot(const JoinRequest& request, const CommonOptions& common) {
    std::list<JoinedBot> bots;
    if (Result<> joined = join_bots(bots, request); !joined) return fail(joined);
    const auto ending_of = [&](const JoinedBot& joined) {
        Error error = joined.client().ending();
        error.place = request.address;
        return error;
    };
    TickPacer time(request.seconds);
    while (const std::optional<double> seconds = time.wait()) {
        const JoinedBot* newly_ended = nullptr;
        for (JoinedBot& joined : bots) {
            if (joined.ended()) continue;
            joined.bot.advance(*seconds);
            if (joined.ended()) newly_ended = &joined;
        }
        if (newly_ended == nullptr) continue;
        const bool all_ended = std::ranges::all_of(bots, &JoinedBot::ended);
        if (all_ended && newly_ended->failed()) return std::unexpected(ending_of(*newly_ended));
        if (all_ended || newly_ended->failed()) report(ending_of(*newly_ended));
        if (all_ended) break;
    }
    if (std::ranges::all_of(
            bots, [](const JoinedBot& one) { return one.client().phase() == ClientPhase::Connecting; }))
        return fail("", request.address, "the server did not respond in time");
    print_bots(bots, common);
    return std::ranges::any_of(bots, &JoinedBot::failed) ? kExitFailed : kExitOk;
}

}  // namespace

Run declare_bot(CLI::App& command) {
    auto request = std::make_shared<JoinRequest>();
    command.add_option("--connect", request->address, "The server")->type_name("ADDR:PORT")->required();
    command.add_option("--code", request->options.code, "The match's join code")->type_name("CODE");
    command.add_option("--count", request->count, "The number of bots")
        ->check(CLI::Range(1, 2 * kMaxPlayers))
        ->capture_default_str();
    command
        .add_option("--name", request->options.name, "The bots' name; the server adds a number to duplicates")
        ->capture_default_str();
    add_seconds_option(command, request->seconds);
    command.add_option("--latency", request->conditions.latency_ms, "Simulated round-trip latency")
        ->type_name("MS")
        ->check(CLI::Range(0, 2000));
    command.add_option("--jitter", request->conditions.jitter_ms, "Simulated jitter in each direction")
        ->type_name("MS")
        ->check(CLI::Range(0, 1000));
    command.add_option("--loss", request->loss_percent, "Simulated packet loss in each direction")
        ->type_name("PERCENT")
        ->check(CLI::Range(0, 100));
    command.add_option("--seed", request->seed, "The seed for the bots and the simulated network (random)");
    return [request](const CommonOptions& common) { return run_bot(*request, common); };
}

}  // namespace earshot::cli
