#include "editor/document/document.h"

#include <algorithm>
#include <ranges>

namespace earshot {

Document::Document(Level level) : level_(std::move(level)) {
    level_.entities.for_each(
        [&](const Entity& entity) { last_serial_ = std::max(last_serial_, entity.id.serial); });
}

void Document::select(Selection selection) {
    std::ranges::sort(selection.entities);
    const auto repeats = std::ranges::unique(selection.entities);
    selection.entities.erase(repeats.begin(), repeats.end());
    selection_ = std::make_shared<Selection>(std::move(selection));
    prune_selection();
}

void Document::prune_selection() {
    const auto gone = [&](EntityId id) { return level_.entities.find(id) == nullptr; };
    const CellRect bounds = selection_->cells.bounds();
    const CellRect inside = intersection(bounds, level_.tiles.bounds());
    const bool overhangs = !bounds.empty() && inside != bounds;
    if (!overhangs && std::ranges::none_of(selection_->entities, gone)) return;

    Selection pruned = *selection_;
    std::erase_if(pruned.entities, gone);
    if (overhangs) {
        pruned.cells = Region(inside, [&](Cell cell) { return selection_->cells.contains(cell); });
        pruned.covered = {};
    }
    selection_ = std::make_shared<Selection>(std::move(pruned));
}

void Document::revert(Edit& edit) {
    for (Step& step : std::views::reverse(edit.steps)) exchange(step, level_);
    selection_ = edit.selection_before;
    edit.taken_at = std::chrono::steady_clock::now();
    if (!edit.steps.empty()) ++revision_;
}

void Document::finish_edit() {
    if (has_unfinished_edit()) {
        if (saved_at_ > done_) saved_at_.reset();
        history_.resize(done_++);
        open_->selection_after = selection_;
        open_->taken_at = std::chrono::steady_clock::now();
        history_.push_back(std::move(*open_));
    }
    open_.reset();
}

void Document::undo() {
    finish_edit();
    if (done_ > 0) revert(history_[--done_]);
}

void Document::redo() {
    finish_edit();
    if (done_ == history_.size()) return;
    Edit& edit = history_[done_++];
    for (Step& step : edit.steps) exchange(step, level_);
    selection_ = edit.selection_after;
    edit.taken_at = std::chrono::steady_clock::now();
    ++revision_;
}

void Document::travel_to(std::size_t done) {
    finish_edit();
    while (done_ > done) undo();
    while (done_ < std::min(done, history_.size())) redo();
}

void Document::rename_map(const std::string& map_file) {
    finish_edit();
    level_.settings.map_file = map_file;
    for (Edit& edit : history_) {
        for (Step& step : edit.steps) {
            if (auto* settings = std::get_if<LevelSettings>(&step)) settings->map_file = map_file;
        }
    }
    ++revision_;
}

void Document::mark_saved() {
    finish_edit();
    saved_at_ = done_;
    file_differs_ = false;
}

}  // namespace earshot
