#include "runtime/player/match_session/match_view.h"

#include <algorithm>

#include "formats/model/text.h"
#include "runtime/core/maths.h"
#include "runtime/render/pages.h"
#include "runtime/sim/fighters.h"
#include "runtime/sim/hitscan.h"

namespace earshot {
namespace {

constexpr double kFeedSeconds = 6;
constexpr int kFeedLinesShown = 5;

// In dots.
constexpr int kMatchMargin = 6;
constexpr int kBoardWidth = 264;
constexpr int kBoardHead = 44;
constexpr int kBoardFoot = 20;

int small_dot(int dot) {
    return (dot + 1) * 2 / 3;
}

/// One line on a plate of its own, so that it reads against any wall.
void paint_tag(Picture& target, Cell at, std::string_view text, const TextStyle& style, double strength = 1) {
    const int width = text_width(text, style);
    const int left = style.align == TextAlign::Centre ? at.x - width / 2 : at.x;
    paint_rect(target,
               {Cell{left, at.y} - Cell{4, 3} * style.dot,
                Cell{left + width, at.y} + Cell{4, kGlyphHeight + 1} * style.dot},
               faded(kHudPlate, strength));
    paint_text(target, at, text, {style.dot, faded(style.colour, strength), style.align});
}

void paint_feed(Picture& target, const Client& client) {
    const int dot = hud_dot(target.size());
    const int small = small_dot(dot);
    Cell at = Cell{kMatchMargin, kMatchMargin + 18} * dot + Cell{4, 3} * small;
    const std::deque<FeedLine>& feed = client.feed();
    for (auto line = feed.end() - std::min<int>(kFeedLinesShown, static_cast<int>(feed.size()));
         line != feed.end(); ++line) {
        const double left = kFeedSeconds - (client.seconds() - line->seconds);
        if (left <= 0) continue;
        paint_tag(target, at, line->text,
                  {small, line->is_own    ? kHudAmber
                          : line->is_kill ? kHudBone
                                          : kHudDim},
                  left);
        at.y += (kLineHeight + 2) * small;
    }
}

ShortText goal_text(const Client& client, const Score& score) {
    ShortText text;
    if (client.settings().mode == MatchMode::Deathmatch)
        return text << "FRAGS " << score.frags << "/" << client.settings().frag_limit;
    const auto steps = static_cast<int>(gun_race_ladder(client.world()->rules()).size());
    return text << "GUN " << std::min(score.step, steps - 1) + 1 << "/" << steps;
}

void paint_status(Picture& target, const Client& client) {
    const int dot = hud_dot(target.size());
    const Standings& standings = client.standings();
    const std::vector<int> order = ranking(standings);
    const auto place = static_cast<int>(std::ranges::find(order, client.slot()) - order.begin());
    const int seconds_left =
        std::max(client.settings().seconds - standings.ticks_played / kTicksPerSecond, 0);
    ShortText text = clock_digits(seconds_left);
    text << " \u00B7 " << goal_text(client, standings.scores[client.slot()]).view() << " \u00B7 #"
         << place + 1;
    paint_tag(target, Cell{kMatchMargin + 4, kMatchMargin + 3} * dot, text.view(), {dot, kHudBone});
    if (client.world()->players[client.slot()].alive() && is_shielded(*client.world(), client.slot())) {
        paint_tag(target, {target.size().x / 2, target.size().y * 4 / 10}, "SHIELDED",
                  {dot, kHudSilver, TextAlign::Centre});
    }
}

/// Every player has the same figure, so this is how to tell who it is, and that shooting is of no use yet.
void paint_name_in_sights(Picture& target, const Client& client) {
    const World& world = *client.world();
    const Player& own = world.players[client.slot()];
    const Aim aim{own.pose.at, heading(own.pose.theta), own.pitch};
    const double wall = cast_wall_ray(world.terrain, aim.from, aim.direction, kViewDistance).distance;
    const int slot = trace_players(world, aim, client.slot(), 0, kViewDistance, wall).slot;
    if (slot < 0) return;
    const int dot = hud_dot(target.size());
    ShortText text;
    text << client.name_in(slot) << (is_shielded(world, slot) ? " (shielded)" : "");
    paint_tag(target, {target.size().x / 2, target.size().y / 2 + 38 * dot}, text.view(),
              {small_dot(dot), kHudBone, TextAlign::Centre});
}

ShortText board_title(const Client& client) {
    const Standings& standings = client.standings();
    ShortText title;
    if (!standings.over) return upper_case_words(name_of(client.settings().mode));
    if (standings.winner < 0) return title << "A DRAW";
    if (standings.winner == client.slot()) return title << "YOU WIN";
    return title << client.name_in(standings.winner) << " WINS";
}

ShortText board_footnote(const Client& client) {
    const Standings& standings = client.standings();
    const Player& player = client.world()->players[client.slot()];
    ShortText note;
    if (standings.over) {
        const int left = std::max(kResultsTicks - standings.results_ticks, 1);
        return note << "Next match in " << (left + kTicksPerSecond - 1) / kTicksPerSecond;
    }
    if (player.alive())
        return note << sanitised_text(client.arena()->level.settings.name, 2 * kMaxNameCharacters);
    return note << (client.world()->now() - player.died_at < kEarliestRespawnTicks ? "You died"
                                                                                   : "Fire to respawn");
}

void paint_scoreboard(Picture& target, const Client& client) {
    const std::vector<int> order = ranking(client.standings());
    const int dot = hud_dot(target.size());
    const Cell size{kBoardWidth, kBoardHead + static_cast<int>(order.size()) * kLineHeight + kBoardFoot};
    const Cell corner{(target.size().x - size.x * dot) / 2, (target.size().y - size.y * dot) / 2};
    const auto write = [&](Cell at, std::string_view text, Colour colour, TextAlign align) {
        paint_text(target, corner + at * dot, text, {dot, colour, align});
    };
    const bool race = client.settings().mode == MatchMode::GunRace;
    const auto write_columns = [&](int y, const std::array<ShortText, 4>& cells, Colour colour) {
        constexpr std::array kRightEdges{136, 176, 224, 254};
        for (std::size_t i = race ? 0 : 1; i < cells.size(); ++i)
            write({kRightEdges[i], y}, cells[i].view(), colour, TextAlign::Right);
    };
    const auto cell = [](auto value) { return ShortText() << value; };

    paint_plate(target, {corner, corner + size * dot}, dot, with_alpha(kHudPlate, 220));
    paint_text(target, corner + Cell{size.x / 2, 10} * dot, board_title(client).view(),
               {dot + dot / 2, kHudAmber, TextAlign::Centre, true});
    write({10, kBoardHead - 14}, "PLAYER", kHudDim, TextAlign::Left);
    write_columns(kBoardHead - 14, {cell("GUN"), cell("FRAGS"), cell("DEATHS"), cell("MS")}, kHudDim);
    int y = kBoardHead;
    for (const int slot : order) {
        const Score& score = client.standings().scores[slot];
        const bool own = slot == client.slot();
        if (own)
            paint_rect(target, {corner + Cell{5, y - 2} * dot, corner + Cell{size.x - 5, y + 10} * dot},
                       kHudEdge);
        write({10, y}, client.name_in(slot), own ? kHudAmber : kHudBone, TextAlign::Left);
        write_columns(
            y,
            {cell(score.step + 1), cell(score.frags), cell(score.deaths), cell(client.round_trip_ms(slot))},
            own ? kHudAmber : kHudBone);
        y += kLineHeight;
    }
    write({size.x / 2, y + 5}, board_footnote(client).view(), kHudDim, TextAlign::Centre);
}

void paint_ending(Picture& target, const Client& client, std::string_view prompt) {
    const std::string text = as_title(client.ending().cause) + ". " + client.ending().advice;
    paint_page(target, {.title = client.world() ? "MATCH OVER" : "CANNOT JOIN",
                        .text = text,
                        .prompt = prompt,
                        .accent = client.ended_by_host() ? kHudAmber : kHudRed});
}

}  // namespace

void MatchView::draw(Picture& target, const Client& client, const PlaySettings& settings, bool scoreboard,
                     std::string_view prompt) {
    const World* world = client.world();
    const bool in_view = world != nullptr && world->players[client.slot()].present;
    const bool ended = client.phase() == ClientPhase::Ended;
    if (in_view) {
        renderer_.draw(target, *world,
                       {.slot = client.slot(),
                        .alpha = client.alpha(),
                        .hud = !ended,
                        .minimap = settings.minimap,
                        .fov_degrees = settings.fov_degrees,
                        .fit = Fit::Extend,
                        .reload_key = settings.reload_key});
    } else {
        paint_rect(target, target.bounds(), with_alpha(kHudPlate, 255));
    }
    if (ended) {
        paint_ending(target, client, prompt);
    } else if (!in_view) {
        paint_page(target, {.title = client.phase() == ClientPhase::Connecting ? "CONNECTING" : "JOINING"});
    } else {
        if (!client.standings().over) paint_status(target, client);
        paint_feed(target, client);
        if (scoreboard || client.standings().over || !world->players[client.slot()].alive()) {
            paint_scoreboard(target, client);
        } else {
            paint_name_in_sights(target, client);
        }
    }
}

}  // namespace earshot
