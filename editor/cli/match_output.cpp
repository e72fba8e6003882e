#include "editor/cli/match_output.h"

#include <algorithm>

namespace earshot::cli {

void add_seconds_option(CLI::App& command, double& seconds) {
    command.add_option("--seconds", seconds, "Stop after this long; otherwise Ctrl+C stops it")
        ->type_name("S")
        ->check(CLI::Range(0.001, 1e9).description(""));
}

void print_match_news(std::string_view news) {
    console::print(stderr, "{}\n", news);
}

void print_scores(std::span<const Participant> players) {
    std::vector ranked(players.begin(), players.end());
    std::ranges::stable_sort(ranked, std::greater{}, &Participant::frags);
    console::print("{}\n", ranked.empty() ? "No players joined." : "Frags  Deaths  Player");
    for (const Participant& player : ranked)
        console::print("{:>5}  {:>6}  {}\n", player.frags, player.deaths, player.name);
}

Json json_of(const Participant& player) {
    return Json::object()
        .set("name", Json::string(player.name))
        .set("frags", Json::integer(player.frags))
        .set("deaths", Json::integer(player.deaths));
}

}  // namespace earshot::cli
