#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "editor/playtest/suggest/ranking.h"
#include "editor/playtest/suggest/suggestions.h"
#include "editor/support/job_progress.h"
#include "editor/support/latest_job.h"

namespace earshot {

/// A result, with the version of the level that it is true of.
template <class T>
struct Measured {
    PlaytestInput subject;
    T result;
    bool stale = false;
};

/// One level's suggestions and ranking in the editor: what to ask for next, the job under way, and what it
/// found.
class SuggestionState {
public:
    enum class Page : std::uint8_t { Edits, Ranking };

    /// `wake` is called from other threads as the work goes on. It may be empty.
    explicit SuggestionState(std::function<void()> wake) : wake_(std::move(wake)), job_(wake_) {}

    Page page = Page::Edits;
    int target_percent = 25;
    bool only_selection = false;
    SearchEffort effort;
    std::size_t chosen = 0;  ///< An index in the suggestions that were found.

    /// Starts the work of the present page, in place of any under way.
    void start(PlaytestInput subject, BotChoice bots, EditArea area);
    /// What has been measured by then is still shown.
    void cancel() { job_.stop_early(); }
    bool busy() const { return job_.busy(); }
    /// Of the effort. Most searches end early.
    int percent_spent() const { return progress_->done(); }

    /// Takes in the job's result if it has ended, and gives how that went.
    std::optional<Result<>> collect();
    void show(Measured<Suggestions> suggestions);
    void show(Measured<Ranking> ranking);
    /// `revision` must change when the level, rules or pictures may have. True if that changes what is shown.
    bool sync(const Level& level, const Rules& rules, const AssetPack* pictures, std::uint64_t revision);

    /// Each is null unless it was measured on the level as it is now.
    const Suggestions* suggestions() const { return current(suggestions_); }
    const Ranking* ranking() const { return current(ranking_); }
    const Suggestion* chosen_suggestion() const;
    /// Whether the present page has a result of another version of the level.
    bool stale() const;

private:
    using JobResult = std::variant<Measured<Suggestions>, Measured<Ranking>>;

    template <class T>
    static const T* current(const std::optional<Measured<T>>& measured) {
        return measured && !measured->stale ? &measured->result : nullptr;
    }

    std::function<void()> wake_;
    std::optional<Measured<Suggestions>> suggestions_;
    std::optional<Measured<Ranking>> ranking_;
    std::optional<std::uint64_t> synced_revision_;
    std::shared_ptr<JobProgress> progress_ = std::make_shared<JobProgress>();
    LatestJob<Result<JobResult>> job_;
};

}  // namespace earshot
