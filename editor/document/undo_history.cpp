#include "editor/document/undo_history.h"

#include <utility>

namespace earshot {

void UndoHistory::truncate(std::size_t count) {
    for (; size() > count; entries_.pop_back()) bytes_ -= entries_.back().bytes;
}

void UndoHistory::push(std::shared_ptr<UndoEntry> entry) {
    truncate(done_);
    const std::size_t bytes = entry->memory_bytes();
    entries_.push_back({std::move(entry), bytes});
    for (bytes_ += bytes; bytes_ > room_ && size() > 1; entries_.pop_front()) {
        bytes_ -= entries_.front().bytes;
        ++forgotten_;
    }
    done_ = size();
}

void UndoHistory::drop(const UndoEntry& entry) {
    if (done_ > 0 && done_ == size() && entries_.back().entry.get() == &entry) truncate(--done_);
}

void UndoHistory::go_to(std::size_t done) {
    while (done_ > done) entries_[--done_].entry->undo();
    while (done_ < done && done_ < size()) entries_[done_++].entry->redo();
}

}  // namespace earshot
