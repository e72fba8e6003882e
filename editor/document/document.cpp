#include "editor/document/document.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "editor/document/transaction.h"

namespace earshot {
namespace {

std::size_t selection_bytes(const Selection& selection) {
    const Cell size = selection.cells.bounds().size();
    return sizeof selection + static_cast<std::size_t>(size.x) * size.y +
           selection.covered.values().size_bytes() + selection.entities.size() * sizeof(EntityId);
}

}  // namespace

class Document::LevelEntry final : public UndoEntry {
public:
    /// For an edit that has just been made.
    LevelEntry(Document& document, Edit edit)
        : UndoEntry(edit.label),
          document_(document),
          edit_(std::move(edit)),
          selection_after_(document.selection_),
          other_state_(std::exchange(document.state_, document.revision_)) {
        // Entries share a selection for as long as it stays the same, and only the first counts it.
        const UndoHistory& history = document.history_;
        const auto* last =
            history.done() > 0 ? dynamic_cast<const LevelEntry*>(&history[history.done() - 1]) : nullptr;
        if (last == nullptr || last->selection_after_ != edit_.selection_before)
            new_selection_bytes_ += selection_bytes(*edit_.selection_before);
        if (selection_after_ != edit_.selection_before)
            new_selection_bytes_ += selection_bytes(*selection_after_);
    }

    void undo() override {
        document_.revert(edit_);
        std::swap(document_.state_, other_state_);
    }
    void redo() override {
        for (Step& step : edit_.steps) exchange(step, document_.level_);
        document_.origin_ = document_.origin_ + edit_.origin_shift;
        document_.selection_ = selection_after_;
        ++document_.revision_;
        std::swap(document_.state_, other_state_);
    }
    std::size_t memory_bytes() const override {
        std::size_t bytes = sizeof *this + new_selection_bytes_;
        for (const Step& step : edit_.steps) bytes += memory_bytes_of(step);
        return bytes;
    }
    void rename_map(const std::string& map_file) {
        for (Step& step : edit_.steps) {
            if (auto* settings = std::get_if<LevelSettings>(&step)) settings->map_file = map_file;
        }
    }
    void rename_types(std::span<const TypeRename> renames) {
        for (Step& step : edit_.steps) {
            if (auto* settings = std::get_if<LevelSettings>(&step)) apply_renames(renames, *settings);
            if (auto* tiles = std::get_if<Tiles>(&step))
                for_each_cell(tiles->bounds(), [&](Cell cell) { apply_renames(renames, (*tiles)[cell]); });
            if (auto* cells = std::get_if<std::vector<TileSwap>>(&step)) {
                for (TileSwap& swap : *cells) apply_renames(renames, swap.tile);
            }
            auto* swaps = std::get_if<std::vector<EntitySwap>>(&step);
            for (EntitySwap& swap : swaps ? std::span(*swaps) : std::span<EntitySwap>()) {
                if (swap.entity) apply_renames(renames, *swap.entity);
            }
        }
    }

private:
    Document& document_;
    Edit edit_;
    std::shared_ptr<const Selection> selection_after_;
    StateId other_state_;
    std::size_t new_selection_bytes_ = 0;
};

Document::Document(Level level) : level_(std::move(level)) {
    level_.entities.for_each(
        [&](const Entity& entity) { last_serial_ = std::max(last_serial_, entity.id.serial); });
}

void Document::set_game(const GameDefinition& game) {
    if (game != game_) {
        game_ = game;
        links_revision_ = 0;
    }
    for (Entity& marker : level_.entities.of(EntityKind::Marker)) {
        const auto kind = std::ranges::find(game.markers, marker.list, &MarkerDefinition::list);
        if (kind == game.markers.end() || kind->name == marker.type) continue;
        marker.type = kind->name;
        ++revision_;
    }
}

const std::vector<PropertyLink>& Document::links() const {
    if (std::exchange(links_revision_, revision_) != revision_) links_ = links_of(level_, game_);
    return links_;
}

const Rooms& Document::rooms() const {
    if (std::exchange(rooms_revision_, revision_) != revision_ && rooms_tiles_ != level_.tiles) {
        rooms_tiles_ = level_.tiles;
        rooms_ = find_rooms(rooms_tiles_);
    }
    return rooms_;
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
        pruned.room = nullptr;
    }
    selection_ = std::make_shared<Selection>(std::move(pruned));
}

void Document::revert(Edit& edit) {
    for (Step& step : std::views::reverse(edit.steps)) exchange(step, level_);
    origin_ = origin_ - edit.origin_shift;
    selection_ = edit.selection_before;
    if (!edit.steps.empty()) ++revision_;
}

void Document::withdraw_follow_up() {
    const std::optional<std::size_t> own = std::exchange(open_->own_steps, std::nullopt);
    for (std::vector<Step>& steps = open_->steps; own && steps.size() > *own; steps.pop_back()) {
        exchange(steps.back(), level_);
        ++revision_;
    }
    if (own) prune_selection();
}

void Document::run_follow_up(bool is_final) {
    if (!has_unfinished_edit() || !open_->level_before || (open_->own_steps && !is_final)) return;
    withdraw_follow_up();
    const std::size_t own = open_->steps.size();
    if (const auto [patch, label_suffix] = follow_up_(*open_->level_before, level_, is_final);
        !patch.empty()) {
        open_->steps.emplace_back();  // So that its tiles do not join the last step's.
        Transaction::join(*this, patch);
        if (is_final) open_->label += label_suffix;
    }
    open_->own_steps = own;
}

void Document::finish_edit() {
    run_follow_up(true);
    if (open_) open_->level_before = nullptr;
    if (has_unfinished_edit()) history_.push(std::make_shared<LevelEntry>(*this, std::move(*open_)));
    open_.reset();
}

UndoHistory& Document::edit_history() {
    finish_edit();
    return history_;
}

void Document::undo() {
    if (edit_history().done() > 0) history_.go_to(history_.done() - 1);
}

void Document::redo() {
    finish_edit();
    history_.go_to(history_.done() + 1);
}

void Document::rename_map(const std::string& map_file) {
    finish_edit();
    level_.settings.map_file = map_file;
    for (std::size_t i = 0; i < history_.size(); ++i) {
        if (auto* entry = dynamic_cast<LevelEntry*>(&history_[i])) entry->rename_map(map_file);
    }
    ++revision_;
}

void Document::rename_type(const TypeRename& rename) {
    finish_edit();
    apply_renames({&rename, 1}, level_);
    // A step may hold another type that has had the new name. Exchanging the two keeps them apart.
    const std::string aside(1, '\0');
    const TypeRenames both_ways{
        {rename.kind, rename.to, aside, rename.on}, rename, {rename.kind, aside, rename.from, rename.on}};
    for (std::size_t i = 0; i < history_.size(); ++i) {
        if (auto* entry = dynamic_cast<LevelEntry*>(&history_[i])) entry->rename_types(both_ways);
    }
    ++revision_;
    type_renamed.emit(rename);
}

void Document::mark_saved(std::optional<StateId> state) {
    if (!state) finish_edit();
    saved_state_ = state.value_or(state_);
    file_differs_ = false;
}

}  // namespace earshot
