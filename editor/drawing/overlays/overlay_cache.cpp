#include "editor/drawing/overlays/overlay_cache.h"

#include <utility>

namespace earshot {
namespace {

// Up to these sizes any result takes a few milliseconds.
constexpr std::size_t kMaxCellsAtOnce = std::size_t{80} * 80;
constexpr std::size_t kMaxEnemiesAtOnce = 100;
constexpr std::size_t kMaxSecretsAtOnce = 8;
constexpr std::size_t kMaxPinnedAtOnce = 32;
/// In play, the modes that look at the whole map follow it ten times a second.
constexpr int kSlowRefreshTicks = 6;
constexpr std::chrono::milliseconds kProgressInterval{200};

bool is_quick(const Level& level) {
    return level.tiles.values().size() <= kMaxCellsAtOnce && level.enemies().size() <= kMaxEnemiesAtOnce;
}

/// Whether the answer to one question is of some use while that to the other is awaited.
bool differs_only_in_probe(OverlayParams a, const OverlayParams& b) {
    a.at = b.at;
    a.towards = b.towards;
    a.settings.search_step = b.settings.search_step;
    return a == b;
}

}  // namespace

const AnalysisScene& LazyScene::scene() {
    std::call_once(made_, [this] { scene_.emplace(make_scene(copy_->level, copy_->rules, options_)); });
    return *scene_;
}

SlowWork::SlowWork(std::function<void()> wake)
    : progress_([this, wake = std::move(wake)] {
          const auto now = std::chrono::steady_clock::now();
          if (now - woke_at_ < kProgressInterval) return;
          woke_at_ = now;
          is_slow_ = true;
          if (wake) wake();
      }) {}

void OverlayCache::refresh(const OverlayInput& input, const SceneKey& scene_key,
                           std::span<const OverlayParams> all_params, bool wait) {
    arrange(all_params);
    for (std::size_t i = 0; i < all_params.size(); ++i) {
        const bool timeless = info_of(all_params[i].mode).uses_solver;
        refresh_slot(slots_[i], all_params[i], input, timeless ? SceneKey{input.revision} : scene_key, wait);
    }
    refresh_verdicts(input, wait);
}

void OverlayCache::clear() {
    arrange({});
    copy_.reset();
    scene_.reset();
    check_job_.cancel();
    evaluated_ = {};
    evaluated_revision_.reset();
}

void OverlayCache::arrange(std::span<const OverlayParams> all_params) {
    std::erase_if(retired_, [](const LatestJob<CachedResult>& job) { return !job.running(); });
    if (std::ranges::equal(slots_, all_params, {}, &Slot::mode, &OverlayParams::mode)) return;
    std::vector<Slot> old = std::exchange(slots_, {});
    for (const OverlayParams& params : all_params) {
        const std::size_t probe =
            !slots_.empty() && slots_.back().mode == params.mode ? slots_.back().probe + 1 : 0;
        const auto kept = std::ranges::find_if(
            old, [&](const Slot& slot) { return slot.mode == params.mode && slot.probe == probe; });
        slots_.push_back(kept == old.end() ? Slot{params.mode, probe} : std::move(*kept));
    }
    for (Slot& slot : old) {
        slot.job.cancel();
        if (slot.job.running()) retired_.push_back(std::move(slot.job));
    }
}

void OverlayCache::refresh_slot(Slot& slot, const OverlayParams& params, const OverlayInput& input,
                                const SceneKey& scene_key, bool wait) {
    const ModeInfo& mode = info_of(params.mode);
    const bool at_once = wait || (!mode.slow && is_quick(input.level) &&
                                  (!mode.uses_solver || input.level.secrets().size() <= kMaxSecretsAtOnce));
    const bool same_level = slot.scene_key.continues(scene_key);
    const bool akin = same_level && slot.params &&
                      (mode.slow ? slot.params == params : differs_only_in_probe(*slot.params, params));
    if (!same_level || (mode.slow && !akin)) slot.outdated = true;

    // Work for a moving probe runs to its end; were it cancelled at each move, none would ever show.
    if (slot.job.busy() && (at_once || !akin)) {
        slot.job.cancel();
        slot.params.reset();
    }
    if (std::optional<CachedResult> cached = slot.job.collect()) {
        slot.cached = std::move(cached);
        slot.outdated = false;
    }
    // A large level is not copied again while the new work could not begin.
    if (!at_once && (slot.job.busy() || slot.job.running())) return;
    if (slot.params == params && slot.scene_key == scene_key) return;
    const int ticks = scene_key.tick - slot.scene_key.tick;
    if (akin && slot.params && !wait && !mode.every_tick && ticks > 0 && ticks < kSlowRefreshTicks) return;

    slot.params = params;
    slot.scene_key = scene_key;
    slot.work = at_once ? nullptr : std::make_shared<SlowWork>(input.wake);
    auto work = [lazy = scene_for(input, scene_key), params, slow = slot.work](const std::stop_token& stop) {
        JobProgress* const progress = slow ? &slow->progress() : nullptr;
        return CachedResult{lazy, compute_overlay({lazy->scene(), lazy->analysis(), params,
                                                   lazy->options().doors, stop, progress})};
    };
    if (at_once) {
        slot.cached = work({});
        slot.outdated = false;
    } else {
        slot.job.set_wake(input.wake);
        slot.job.start(std::move(work));
    }
}

void OverlayCache::refresh_verdicts(const OverlayInput& input, bool wait) {
    const std::vector<PinnedCheck>& pinned = input.level.settings.pinned;
    if (std::exchange(evaluated_revision_, input.revision) != input.revision) {
        check_job_.cancel();
        if (pinned.empty()) {
            evaluated_ = {};
            return;
        }
        auto judge = [copy = copy_for(input)](const std::stop_token& stop) {
            return Judged{copy->level.settings.pinned,
                          *copy->analysis->pinned_checks(copy->level, copy->rules, stop)};
        };
        if (wait ||
            (is_quick(input.level) && pinned.size() <= kMaxPinnedAtOnce && !has_slow_checks(input.level))) {
            evaluated_ = judge({});
        } else {
            check_job_.set_wake(input.wake);
            check_job_.start(std::move(judge));
        }
    }
    if (std::optional<Judged> evaluated = wait ? check_job_.wait() : check_job_.collect())
        evaluated_ = std::move(*evaluated);
}

const std::shared_ptr<const LevelCopy>& OverlayCache::copy_for(const OverlayInput& input) {
    if (!copy_ || copy_revision_ != input.revision) {
        copy_ = std::make_shared<const LevelCopy>(
            input.level, input.rules, input.analysis ? input.analysis : std::make_shared<SharedAnalysis>());
        copy_revision_ = input.revision;
    }
    return copy_;
}

const std::shared_ptr<LazyScene>& OverlayCache::scene_for(const OverlayInput& input,
                                                          const SceneKey& scene_key) {
    // A moment with no difficulty asks only for the level, which any scene of its revision has.
    const bool any_will_do = scene_key.difficulty.empty() && scene_key_.revision == scene_key.revision;
    if (!scene_ || (scene_key_ != scene_key && !any_will_do)) {
        SceneOptions options{scene_key.difficulty, scene_key.doors};
        if (scene_key.live) options.live = snapshot(*input.live);
        scene_ = std::make_shared<LazyScene>(copy_for(input), std::move(options));
        scene_key_ = scene_key;
    }
    return scene_;
}

}  // namespace earshot
