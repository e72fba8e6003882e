#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <string>

namespace earshot {

inline constexpr std::size_t kMaxUndoBytes = std::size_t{256} << 20U;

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
    /// About how much it holds while it is done.
    virtual std::size_t memory_bytes() const = 0;

private:
    std::string label_;
};

/// When it outgrows its room, it forgets the oldest entries, but never the latest.
class UndoHistory {
public:
    UndoHistory() = default;
    explicit UndoHistory(std::size_t room) : room_(room) {}

    std::size_t size() const { return entries_.size(); }
    /// How many of them are done. The rest can be redone.
    std::size_t done() const { return done_; }
    /// How many came before the first, and can no longer be undone.
    std::size_t forgotten() const { return forgotten_; }
    std::size_t memory_bytes() const { return bytes_; }
    const UndoEntry& operator[](std::size_t index) const { return *entries_[index].entry; }
    UndoEntry& operator[](std::size_t index) { return *entries_[index].entry; }

    /// For an edit that has just been made. What could be redone is forgotten.
    void push(std::shared_ptr<UndoEntry> entry);
    /// Forgets the entry if it is the latest, for an edit that has come to change nothing.
    void drop(const UndoEntry& entry);
    /// Undoes or redoes until that many are done, or all are.
    void go_to(std::size_t done);

private:
    struct SizedEntry {
        std::shared_ptr<UndoEntry> entry;
        std::size_t bytes = 0;
    };

    void truncate(std::size_t count);

    std::deque<SizedEntry> entries_;
    std::size_t done_ = 0;
    std::size_t forgotten_ = 0;
    std::size_t bytes_ = 0;
    std::size_t room_ = kMaxUndoBytes;
};

}  // namespace earshot
