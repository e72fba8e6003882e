#include "tests/endurance/text_checker.h"

#include <utility>

#include "formats/project/level_file.h"

namespace earshot {
namespace {

std::set<std::string> words_in(std::string_view text) {
    std::set<std::string> words;
    for (std::size_t at = text.find("WORD"); at != std::string_view::npos; at = text.find("WORD", at + 1))
        words.emplace(text.substr(at, text.find('X', at) + 1 - at));
    return words;
}

std::string first_missing(const std::set<std::string>& words, const std::set<std::string>& stored) {
    for (const std::string& word : words) {
        if (!stored.contains(word)) return word + " is neither on disk nor in the history";
    }
    return {};
}

}  // namespace

std::set<std::string> TextChecker::stored_words(bool with_recovery_copies) {
    std::set<std::string> words;
    for (auto entry = std::filesystem::recursive_directory_iterator(home_); entry != end(entry); ++entry) {
        const Path& file = entry->path();
        if (file == home_ / ".state/recovery" && !with_recovery_copies) entry.disable_recursion_pending();
        if (!format_of(file) || format_of(file) == LevelFormat::Sketch) continue;
        const auto [found, is_new] = scanned_.try_emplace(file);
        ScannedFile& scan = found->second;
        if (is_new || scan.watch.changed())
            scan = {FileWatch({file}), words_in(read_file(file).value_or(""))};
        words.insert(scan.words.begin(), scan.words.end());
    }
    return words;
}

std::string TextChecker::look() {
    const std::set<std::string> before = std::exchange(seen_, stored_words(false));
    return first_missing(before, seen_);
}

void TextChecker::look_afresh() {
    scanned_.clear();
    seen_ = stored_words(false);
}

std::string TextChecker::expect_stored(std::string_view text) {
    return first_missing(words_in(text), stored_words(true));
}

}  // namespace earshot
