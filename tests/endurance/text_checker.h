#pragma once

#include <map>
#include <set>
#include <string>

#include "formats/files/file_watch.h"

namespace earshot {

/// Hands out words that are like no other, and sees that none which has reached a file ever disappears from
/// both the files and their history.
class TextChecker {
public:
    /// `home` holds the files, and the state folder as `.state`.
    explicit TextChecker(Path home) : home_(std::move(home)) {}

    std::string new_word() { return "WORD" + std::to_string(++words_made_) + "X"; }
    /// A complaint if a word has gone since the last look, and otherwise nothing.
    std::string look();
    /// For when another program has had its way with the files.
    void look_afresh();
    /// A complaint if a word in `text` is in no file at all, recovery copies included.
    std::string expect_stored(std::string_view text);

private:
    struct ScannedFile {
        FileWatch watch;
        std::set<std::string> words;
    };
    std::set<std::string> stored_words(bool with_recovery_copies);

    Path home_;
    std::map<Path, ScannedFile> scanned_;
    std::set<std::string> seen_;
    int words_made_ = 0;
};

}  // namespace earshot
