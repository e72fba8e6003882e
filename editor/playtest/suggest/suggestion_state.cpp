#include "editor/playtest/suggest/suggestion_state.h"

#include <algorithm>
#include <array>
#include <utility>

namespace earshot {
namespace {

/// Whether runs go the same, and edits that were made for the one are as safe in the other.
bool is_same_version(const PlaytestInput& old, const Level& level, const Rules& rules,
                     const AssetPack* pictures) {
    const auto same_things = [&](EntityKind kind) {
        return level.entities.of(kind) == old.level.entities.of(kind);
    };
    return std::ranges::all_of(std::array{EntityKind::Enemy, EntityKind::Pickup, EntityKind::Instance},
                               same_things) &&
           level.settings.pinned == old.level.settings.pinned && plays_the_same(level, old.level) &&
           plays_the_same(rules, old.rules) && rules.game == old.rules.game && pictures == old.pictures.get();
}

}  // namespace

void SuggestionState::start(PlaytestInput subject, BotChoice bots, EditArea area) {
    progress_ = std::make_shared<JobProgress>(wake_);
    SearchInput given{.subject = std::move(subject),
                      .area = std::move(area),
                      .effort = effort,
                      .on_progress = [progress = progress_](int percent) { progress->advance(percent); }};
    job_.start([input = std::move(given), bots = std::move(bots), ranks = page == Page::Ranking,
                target = target_percent / 100.0](const std::stop_token& stop) mutable -> Result<JobResult> {
        input.bots = settings_for(input.subject, bots);
        if (ranks) {
            auto ranking = rank_things(input, stop);
            if (!ranking) return fail(ranking);
            return Measured<Ranking>{std::move(input.subject), std::move(*ranking)};
        }
        auto found = find_suggestions(input, target, kMaxSuggestions, stop);
        if (!found) return fail(found);
        return Measured<Suggestions>{std::move(input.subject), std::move(*found)};
    });
}

std::optional<Result<>> SuggestionState::collect() {
    std::optional<Result<JobResult>> ended = job_.collect();
    if (!ended) return std::nullopt;
    if (!*ended) return fail(*ended);
    const auto* search = std::get_if<Measured<Suggestions>>(&**ended);
    // A search that was cancelled with nothing to show leaves the last one's suggestions.
    if (search && search->result.cancelled && search->result.found.empty() && chosen_suggestion())
        return Result<>();
    std::visit([this](auto& measured) { show(std::move(measured)); }, **ended);
    return Result<>();
}

void SuggestionState::show(Measured<Suggestions> suggestions) {
    suggestions_ = std::move(suggestions);
    chosen = 0;
    page = Page::Edits;
    synced_revision_.reset();
}

void SuggestionState::show(Measured<Ranking> ranking) {
    ranking_ = std::move(ranking);
    page = Page::Ranking;
    synced_revision_.reset();
}

bool SuggestionState::sync(const Level& level, const Rules& rules, const AssetPack* pictures,
                           std::uint64_t revision) {
    if (std::exchange(synced_revision_, revision) == revision) return false;
    const bool was_stale = stale();
    if (suggestions_) suggestions_->stale = !is_same_version(suggestions_->subject, level, rules, pictures);
    if (ranking_) ranking_->stale = !is_same_version(ranking_->subject, level, rules, pictures);
    return stale() != was_stale;
}

const Suggestion* SuggestionState::chosen_suggestion() const {
    const Suggestions* shown = suggestions();
    return shown != nullptr && chosen < shown->found.size() ? &shown->found[chosen] : nullptr;
}

bool SuggestionState::stale() const {
    return page == Page::Edits ? suggestions_ && suggestions_->stale : ranking_ && ranking_->stale;
}

}  // namespace earshot
