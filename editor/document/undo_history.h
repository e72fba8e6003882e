#pragma once

#include <memory>
#include <string>
#include <vector>

namespace earshot {

/// One step of an undo history: an edit of a level, or of a project's rules.
class UndoEntry {
public:
    explicit UndoEntry(std::string label) : label_(std::move(label)) {}
    UndoEntry(const UndoEntry&) = delete;
    UndoEntry& operator=(const UndoEntry&) = delete;
    virtual ~UndoEntry() = default;

    const std::string& label() const { return label_; }
    virtual void undo() = 0;
    virtual void redo() = 0;

private:
    std::string label_;
};

class UndoHistory {
public:
    std::size_t size() const { return entries_.size(); }
    /// How many of them are done. The rest can be redone.
    std::size_t done() const { return done_; }
    const UndoEntry& operator[](std::size_t index) const { return *entries_[index]; }
    UndoEntry& operator[](std::size_t index) { return *entries_[index]; }

    /// For an edit that has just been made. What could be redone is forgotten.
    void push(std::shared_ptr<UndoEntry> entry) {
        entries_.resize(done_++);
        entries_.push_back(std::move(entry));
    }
    /// Forgets the entry if it is the latest, for an edit that has come to change nothing.
    void drop(const UndoEntry& entry) {
        if (done_ > 0 && done_ == size() && entries_.back().get() == &entry) entries_.resize(--done_);
    }
    /// Undoes or redoes until that many are done, or all are.
    void go_to(std::size_t done) {
        while (done_ > done) entries_[--done_]->undo();
        while (done_ < done && done_ < size()) entries_[done_++]->redo();
    }

private:
    std::vector<std::shared_ptr<UndoEntry>> entries_;
    std::size_t done_ = 0;
};

}  // namespace earshot
