#include "editor/drawing/overlays/sheet_stack.h"

#include <utility>

namespace earshot {
namespace {

// Up to these sizes any sheet takes a few milliseconds.
constexpr std::size_t kMostCellsAtOnce = std::size_t{80} * 80;
constexpr std::size_t kMostEnemiesAtOnce = 100;
constexpr std::size_t kMostSecretsAtOnce = 8;
constexpr std::size_t kMostPinnedAtOnce = 32;
/// In play, the modes that look at the whole map follow it ten times a second.
constexpr int kSlowRefreshTicks = 6;

bool is_quick(const Level& level) {
    return level.tiles.values().size() <= kMostCellsAtOnce && level.enemies().size() <= kMostEnemiesAtOnce;
}

/// Whether the answer to one question is of some use while that to the other is awaited.
bool differs_only_in_probe(Question a, const Question& b) {
    a.at = b.at;
    a.towards = b.towards;
    a.settings.search_step = b.settings.search_step;
    return a == b;
}

}  // namespace

const FrozenScene& LazyScene::scene() {
    std::call_once(made_, [this] { scene_.emplace(make_scene(copy_->level, copy_->rules, options_)); });
    return *scene_;
}

void SheetStack::refresh(const OverlayInput& input, const Moment& moment, std::span<const Question> questions,
                         bool wait) {
    arrange(questions);
    for (std::size_t i = 0; i < questions.size(); ++i) {
        const bool timeless = info_of(questions[i].mode).uses_solver;
        refresh_slot(slots_[i], questions[i], input, timeless ? Moment{input.revision} : moment, wait);
    }
    refresh_verdicts(input, wait);
}

void SheetStack::clear() {
    arrange({});
    copy_.reset();
    scene_.reset();
    judge_.cancel();
    judged_ = {};
    judged_revision_.reset();
}

void SheetStack::arrange(std::span<const Question> questions) {
    std::erase_if(retired_, [](const LatestJob<Answer>& job) { return !job.running(); });
    if (std::ranges::equal(slots_, questions, {}, &Slot::mode, &Question::mode)) return;
    std::vector<Slot> old = std::exchange(slots_, {});
    for (const Question& question : questions) {
        const std::size_t probe =
            !slots_.empty() && slots_.back().mode == question.mode ? slots_.back().probe + 1 : 0;
        const auto kept = std::ranges::find_if(
            old, [&](const Slot& slot) { return slot.mode == question.mode && slot.probe == probe; });
        slots_.push_back(kept == old.end() ? Slot{question.mode, probe} : std::move(*kept));
    }
    for (Slot& slot : old) {
        slot.job.cancel();
        if (slot.job.running()) retired_.push_back(std::move(slot.job));
    }
}

void SheetStack::refresh_slot(Slot& slot, const Question& question, const OverlayInput& input,
                              const Moment& moment, bool wait) {
    const ModeInfo& mode = info_of(question.mode);
    const bool at_once = wait || (is_quick(input.level) &&
                                  (!mode.uses_solver || input.level.secrets().size() <= kMostSecretsAtOnce));
    const bool same_level = slot.moment.continues(moment);
    const bool akin = same_level && slot.question && differs_only_in_probe(*slot.question, question);
    if (!same_level) slot.outdated = true;

    // Work for a moving probe runs to its end; were it cancelled at each move, none would ever show.
    if (slot.job.busy() && (at_once || !akin)) {
        slot.job.cancel();
        slot.question.reset();
    }
    if (std::optional<Answer> answer = slot.job.collect()) {
        slot.answer = std::move(answer);
        slot.outdated = false;
    }
    // A large level is not copied again while the new work could not begin.
    if (!at_once && (slot.job.busy() || slot.job.running())) return;
    if (slot.question == question && slot.moment == moment) return;
    const int ticks = moment.tick - slot.moment.tick;
    if (akin && slot.question && !wait && !mode.every_tick && ticks > 0 && ticks < kSlowRefreshTicks) return;

    slot.question = question;
    slot.moment = moment;
    auto work = [lazy = scene_for(input, moment), question](const std::stop_token& stop) {
        return Answer{lazy, make_sheet({lazy->scene(), question, lazy->options().doors, stop})};
    };
    if (at_once) {
        slot.answer = work({});
        slot.outdated = false;
    } else {
        slot.job.set_wake(input.wake);
        slot.job.start(std::move(work));
    }
}

void SheetStack::refresh_verdicts(const OverlayInput& input, bool wait) {
    const std::vector<PinnedCheck>& pinned = input.level.settings.pinned;
    if (std::exchange(judged_revision_, input.revision) != input.revision) {
        judge_.cancel();
        if (wait || pinned.empty() || (is_quick(input.level) && pinned.size() <= kMostPinnedAtOnce)) {
            judged_ = {pinned, judge_pinned_checks(input.level, input.rules)};
        } else {
            judge_.set_wake(input.wake);
            judge_.start([copy = copy_for(input)](const std::stop_token& stop) {
                return Judged{copy->level.settings.pinned,
                              judge_pinned_checks(copy->level, copy->rules, stop)};
            });
        }
    }
    if (std::optional<Judged> judged = wait ? judge_.wait() : judge_.collect()) judged_ = std::move(*judged);
}

const std::shared_ptr<const LevelCopy>& SheetStack::copy_for(const OverlayInput& input) {
    if (!copy_ || copy_revision_ != input.revision) {
        copy_ = std::make_shared<const LevelCopy>(input.level, input.rules);
        copy_revision_ = input.revision;
    }
    return copy_;
}

const std::shared_ptr<LazyScene>& SheetStack::scene_for(const OverlayInput& input, const Moment& moment) {
    // A moment with no difficulty asks only for the level, which any scene of its revision has.
    const bool any_will_do = moment.difficulty.empty() && scene_moment_.revision == moment.revision;
    if (!scene_ || (scene_moment_ != moment && !any_will_do)) {
        SceneOptions options{moment.difficulty, moment.doors};
        if (moment.live) options.live = snapshot(*input.live);
        scene_ = std::make_shared<LazyScene>(copy_for(input), std::move(options));
        scene_moment_ = moment;
    }
    return scene_;
}

}  // namespace earshot
