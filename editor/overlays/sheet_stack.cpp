#include "editor/overlays/sheet_stack.h"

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

bool follows_every_tick(OverlayMode mode) {
    return mode == OverlayMode::Route || mode == OverlayMode::Shot || mode == OverlayMode::Listen ||
           mode == OverlayMode::Rays || mode == OverlayMode::View;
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
    std::erase_if(retired_, [](const auto& job) { return job->done(); });
    arrange(questions);
    for (std::size_t i = 0; i < questions.size(); ++i) {
        // The order in which a level opens does not change as it is played.
        const bool timeless = questions[i].mode == OverlayMode::Progression;
        refresh_slot(slots_[i], questions[i], input, timeless ? Moment{input.revision} : moment, wait);
    }
    refresh_verdicts(input, wait);
}

void SheetStack::clear() {
    std::erase_if(retired_, [](const auto& job) { return job->done(); });
    arrange({});
    copy_.reset();
    scene_.reset();
    if (judge_) judge_->cancel();
    verdicts_.clear();
    judged_.clear();
    judged_revision_.reset();
}

void SheetStack::retire(Slot& slot) {
    if (!slot.job) return;
    slot.job->cancel();
    retired_.push_back(std::move(slot.job));
    slot.question.reset();
}

void SheetStack::arrange(std::span<const Question> questions) {
    if (std::ranges::equal(slots_, questions, {}, &Slot::mode, &Question::mode)) return;
    std::vector<Slot> old = std::exchange(slots_, {});
    for (const Question& question : questions) {
        const std::size_t probe =
            !slots_.empty() && slots_.back().mode == question.mode ? slots_.back().probe + 1 : 0;
        const auto kept = std::ranges::find_if(
            old, [&](const Slot& slot) { return slot.mode == question.mode && slot.probe == probe; });
        slots_.push_back(kept == old.end() ? Slot{question.mode, probe} : std::move(*kept));
    }
    for (Slot& slot : old) retire(slot);
}

void SheetStack::refresh_slot(Slot& slot, const Question& question, const OverlayInput& input,
                              const Moment& moment, bool wait) {
    const bool at_once =
        wait || (is_quick(input.level) && (question.mode != OverlayMode::Progression ||
                                           input.level.secrets().size() <= kMostSecretsAtOnce));
    if (at_once) retire(slot);
    const bool same_level = slot.moment.continues(moment);
    const bool akin = same_level && slot.question && differs_only_in_probe(*slot.question, question);
    if (!same_level) slot.outdated = true;

    if (slot.job) {
        // Work for a moving probe runs to its end; were it cancelled at each move, none would ever show.
        if (!akin) slot.job->cancel();
        if (!slot.job->done()) return;
        if (slot.job->cancelled()) {
            slot.question.reset();
        } else {
            slot.answer = slot.job->take();
            slot.outdated = false;
        }
        slot.job.reset();
    }
    if (slot.question == question && slot.moment == moment) return;
    const int ticks = moment.tick - slot.moment.tick;
    if (akin && slot.question && !wait && !follows_every_tick(question.mode) && ticks > 0 &&
        ticks < kSlowRefreshTicks)
        return;

    slot.question = question;
    slot.moment = moment;
    auto work = [lazy = scene_for(input, moment), question](const std::stop_token& stop) {
        return Answer{lazy, make_sheet({lazy->scene(), question, lazy->options().doors, stop})};
    };
    if (at_once) {
        slot.answer = work({});
        slot.outdated = false;
    } else {
        slot.job = std::make_unique<BackgroundJob<Answer>>(std::move(work), input.wake);
    }
}

void SheetStack::refresh_verdicts(const OverlayInput& input, bool wait) {
    const std::vector<PinnedCheck>& pinned = input.level.settings.pinned;
    if (judge_) {
        if (judged_revision_ != input.revision) judge_->cancel();
        if (!wait && !judge_->done()) return;
        std::vector<PinnedVerdict> verdicts = judge_->take();
        if (judge_->cancelled()) {
            judged_revision_.reset();
        } else {
            verdicts_ = std::move(verdicts);
            judged_ = std::move(being_judged_);
        }
        judge_.reset();
    }
    if (std::exchange(judged_revision_, input.revision) == input.revision) return;
    if (wait || pinned.empty() || (is_quick(input.level) && pinned.size() <= kMostPinnedAtOnce)) {
        verdicts_ = judge_pinned_checks(input.level, input.rules);
        judged_ = pinned;
        return;
    }
    being_judged_ = pinned;
    judge_ = std::make_unique<BackgroundJob<std::vector<PinnedVerdict>>>(
        [copy = copy_for(input)](const std::stop_token& stop) {
            return judge_pinned_checks(copy->level, copy->rules, stop);
        },
        input.wake);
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
