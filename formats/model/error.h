#pragma once

#include <expected>
#include <string>

namespace earshot {

/// Something wrong with a file or a request, told so that a designer can fix it.
struct Error {
    std::string file;    ///< Empty when no file is involved.
    std::string place;   ///< "line 4", "line 9, enemies[2].type", or empty for the whole file.
    std::string cause;   ///< Lower case, no full stop.
    std::string advice;  ///< What to do, as a sentence. May be empty.

    bool operator==(const Error&) const = default;
};

template <class T = void>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> fail(std::string file, std::string place, std::string cause,
                                   std::string advice = {}) {
    return std::unexpected(Error{std::move(file), std::move(place), std::move(cause), std::move(advice)});
}

/// Passes on the error of a failed result as the error of another type of result.
template <class T>
std::unexpected<Error> fail(const Result<T>& failed) {
    return std::unexpected(failed.error());
}

/// "file: place: cause. Advice."
std::string describe(const Error& error);

}  // namespace earshot
