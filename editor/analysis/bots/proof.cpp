#include "editor/analysis/bots/proof.h"

#include <algorithm>
#include <optional>
#include <tuple>

#include "editor/analysis/bots/bot_profile.h"
#include "editor/analysis/bots/nav_data.h"
#include "editor/analysis/bots/stuck_detector.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

constexpr int kMaxAttempts = 12;
/// Attempts differ in how long they wait at the start, which puts the patrols elsewhere.
constexpr int kMaxWaitTicks = 8 * kTicksPerSecond;
/// A goal that it still had this soon after its last progress is one that it reached.
constexpr int kSettleTicks = 2 * kTicksPerSecond;

// A unit of work is about what searching one spot costs.
constexpr std::int64_t kMaxWork = 100'000'000;
constexpr std::int64_t kTickWork = 20;
constexpr std::int64_t kMovingEnemyWork = 30;
constexpr std::int64_t kHunterPairWork = 2;
constexpr std::int64_t kSightCellsPerWork = 16;
constexpr std::int64_t kSetupWorkPerCell = 2;
/// A level of this size gets half of kMaxWork, and larger ones less, as their other checks take long already.
constexpr std::int64_t kLargeLevelCells = 100'000;
constexpr std::int64_t kCellsPerEntity = 100;

std::int64_t work_allowed(const Level& level) {
    const std::int64_t size =
        std::ssize(level.tiles.values()) + kCellsPerEntity * static_cast<std::int64_t>(level.entities.size());
    return kMaxWork * kLargeLevelCells / (kLargeLevelCells + size);
}

/// Each enemy looks for the player on every tick, which costs by how far it sees.
std::int64_t work_of_sight(const World& world) {
    std::int64_t cells = 0;
    for (const Enemy& enemy : world.enemies) {
        if (enemy.living)
            trace_sight(world.terrain, enemy.pose.at, world.players[0].pose.at, [&](Cell) { ++cells; });
    }
    return cells / kSightCellsPerWork;
}

/// Enemies that move plan routes, and those that hunt also keep apart from each other.
std::int64_t work_of_tick(const World& world) {
    const std::int64_t hunting = std::ranges::count_if(world.enemies, &Enemy::engaged);
    const std::int64_t patrolling = std::ranges::count(world.enemies, EnemyState::Patrol, &Enemy::state);
    return kTickWork + std::ssize(world.enemies) + (std::ssize(world.pickups) + std::ssize(world.doors)) / 8 +
           (hunting + patrolling) * kMovingEnemyWork + hunting * hunting * kHunterPairWork;
}

/// It fears nothing and takes only supplies that it needs or all but walks over. The first attempt always
/// makes for the nearest goal.
BotProfile prover_profile(int attempt, BotRandom& rng) {
    return {.turn_speed = 0.25,
            .impatience = 1000,
            .detour = 0.5,
            .goal_variance = attempt == 0 ? 0 : rng.between(0, 40),
            .stands_to_fight = attempt % 3 == 2,
            .bias_seed = rng.bits()};
}

class Prover {
public:
    Prover(const Level& level, const Rules& rules, const ProofOptions& options, SharedBundleBytes bundle,
           std::stop_token stop)
        : level_(level),
          rules_(rules),
          start_{.loadout = loadout_with(rules, options.carried), .pictures = options.pictures},
          bundle_(std::move(bundle)),
          stop_(std::move(stop)),
          work_left_(work_allowed(level)) {}

    ProofRun best_run() {
        Attempt best = play(0);
        for (int i = 1; i < kMaxAttempts && !best.run.finished() && !out_of_work(); ++i) {
            Attempt next = play(i);
            if (next.run.finished() || next.progress > best.progress) best = std::move(next);
        }
        return std::move(best.run);
    }

private:
    struct Goal {
        BotGoal purpose = BotGoal::Waiting;
        Vec2 from;  ///< Where the bot stood.
        int tick = kNever;
    };
    struct Attempt {
        ProofRun run;
        /// Keys, kills, secrets, and whether it ended in trying to get somewhere, which shows what is in the
        /// way.
        std::tuple<std::int64_t, int, int, bool> progress;
    };

    bool out_of_work() const { return work_left_ <= 0 || stop_.stop_requested(); }

    /// Every other attempt also tries the gaps between lamps that a plain walk does not pass.
    std::shared_ptr<const NavData> nav_data_for(int attempt, const World& world) {
        const bool squeezes = attempt % 2 == 1 && walking_->ground.has_lamp_barriers();
        std::shared_ptr<const NavData>& nav = squeezes ? lamp_passing_ : walking_;
        if (!nav) nav = make_nav_data(world, squeezes ? LampPassing::Forcing : LampPassing::Walking);
        return nav;
    }

    Attempt play(int attempt) {
        start_.seed = attempt;
        World world = start_world(level_, rules_, start_);
        BotRandom rng(attempt);
        Bot bot(world, 0, prover_profile(attempt, rng), nav_data_for(attempt, world));
        const int wait_ticks = attempt < 2 ? 0 : rng.below(kMaxWaitTicks);
        work_left_ -= kSetupWorkPerCell * std::ssize(level_.tiles.values());

        ProofRun run{.replay = {.bundle = bundle_, .start = start_, .bot = std::string(kProofBot)}};
        StuckDetector detector(world);
        bool stuck = false;
        Goal last_goal;
        std::int64_t sight_work = 0;
        do {
            if (world.now() % kTicksPerSecond == 0) sight_work = work_of_sight(world);
            const std::int64_t searched = bot.work();
            Command command = world.now() < wait_ticks ? Command() : bot.command(world);
            command.cheats = kProofCheats;
            tick(world, command);
            record_tick(run.replay, world, command);
            work_left_ -= bot.work() - searched + sight_work + work_of_tick(world);
            stuck = detector.is_stuck(world);
            if (goes_somewhere(bot.purpose()))
                last_goal = {bot.purpose(), world.players[0].pose.at, world.now()};
        } while (world.progress->outcome == Outcome::Playing && !stuck && !out_of_work() &&
                 world.now() < kMaxReplayTicks);
        end_replay(run.replay, world, stuck ? ReplayEnding::Stuck : ReplayEnding::Timeout);
        // A bot that fails at a goal puts it off and waits, so its last try says more than its last tick.
        const bool was_trying = world.now() - last_goal.tick < kStuckTicks - kSettleTicks;
        run.ended_at = was_trying ? last_goal.from : world.players[0].pose.at;
        run.purpose = was_trying ? last_goal.purpose : bot.purpose();
        const Progress& progress = *world.progress;
        return {std::move(run),
                {std::ranges::count(world.players[0].keys, true), progress.kills, progress.secrets_found,
                 was_trying}};
    }

    const Level& level_;
    const Rules& rules_;
    StartOptions start_;
    SharedBundleBytes bundle_;
    std::stop_token stop_;
    std::int64_t work_left_;
    std::shared_ptr<const NavData> walking_;
    std::shared_ptr<const NavData> lamp_passing_;
};

}  // namespace

Result<ProofRun> find_proof(const Level& level, const Rules& rules, const ProofOptions& options,
                            const std::stop_token& stop) {
    auto bundle = encode_bundle(level, rules, options.pictures.get());
    if (!bundle) return fail(bundle);
    return Prover(level, rules, options, std::make_shared<const std::string>(std::move(*bundle)), stop)
        .best_run();
}

}  // namespace earshot
