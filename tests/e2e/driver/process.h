#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "formats/files/file_io.h"

namespace earshot {

/// Long enough for a sanitized program on a busy machine. A test that passes never waits this long.
inline constexpr double kPatienceSeconds = 90;

/// Asks again and again until the answer is yes or the time is up.
bool eventually(const std::function<bool()>& condition, double seconds = kPatienceSeconds);

/// A program built beside the running test.
Path built_program(const std::string& name);

/// A command's words. A path may stand for one, though on Windows it does not convert to a string.
struct Words : std::vector<std::string> {
    struct Word {
        Word(const char* word) : text(word) {}
        Word(std::string word) : text(std::move(word)) {}
        Word(const Path& path) : text(path.string()) {}
        std::string text;
    };

    Words() = default;
    Words(std::vector<std::string> words) : vector(std::move(words)) {}
    Words(std::initializer_list<Word> words) {
        for (const Word& word : words) push_back(word.text);
    }

    Words then(const Words& more) const {
        Words all = *this;
        all.insert(all.end(), more.begin(), more.end());
        return all;
    }
};

/// A child process. It is killed, by its id, at the end of its scope, and on Linux if the test program dies.
class Process {
public:
    /// `environment` is "NAME=value" to set and "NAME" to unset. Both output streams go to `log`, unless
    /// there is an `error_log`.
    Process(Words command, const std::vector<std::string>& environment, Path log, const Path& error_log = {});
    Process(Process&& other) noexcept;
    Process& operator=(Process&&) = delete;
    ~Process();

    pid_t id() const { return id_; }
    bool running();
    /// The exit status, 128 + the signal that ended it, or nothing if it outlasts the time.
    std::optional<int> wait(double seconds = kPatienceSeconds);
    /// Windows has no signals: there SIGINT comes as Ctrl+C, and any other as Ctrl+Break.
    void signal(int number);
    /// Ends it at once, with no chance to tidy up.
    void kill();
    /// All that it has printed so far.
    std::string output() const;

private:
    pid_t id_ = 0;
    std::optional<int> status_;
    Path log_;
};

}  // namespace earshot
