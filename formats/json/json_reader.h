#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json/json.h"

namespace earshot {

/// The first fault met while reading one file.
struct FirstError {
    std::string file;
    std::optional<Error> error;
    std::vector<Error> respelled;  ///< See JsonReader::word.
};

/// A value in a JSON tree and the path to it. Asking for a value that is missing, mistyped or out of range
/// records a fault and gives a harmless default, so a reader runs straight through and checks once at its
/// end.
class JsonReader {
public:
    JsonReader(const Json& root, FirstError& fault) : value_(&root), first_error_(&fault), trail_{&root} {}

    /// A member of this object; of repeated keys, the last.
    JsonReader operator[](std::string_view key) const;
    bool present() const { return value_ != nullptr; }
    /// Null if it is not present.
    const Json* json() const { return value_; }

    std::string string() const;
    /// As `string`, but one of `words` in another letter case or with spaces round it is spelled as it is
    /// there.
    std::string word(std::span<const std::string_view> words) const;
    double number(double min, double max) const;
    /// Takes 3.0 for 3, but not 3.5.
    int integer(int min, int max) const;
    std::vector<JsonReader> items() const;
    /// Each member's name is `json()->key`.
    std::vector<JsonReader> members() const;
    /// The items of every member of that name, as the game joins repeated lists. None if there is no such
    /// key.
    std::vector<JsonReader> list(std::string_view key) const;

    std::string string_or(std::string_view absent) const {
        return present() ? string() : std::string(absent);
    }
    double number_or(double absent, double min, double max) const {
        return present() ? number(min, max) : absent;
    }
    int integer_or(int absent, int min, int max) const { return present() ? integer(min, max) : absent; }
    bool boolean_or(bool absent) const;

    /// Records a fault at this value, unless an earlier one stands.
    void refuse(std::string cause, std::string advice = {}) const;
    bool failed() const { return first_error_->error.has_value(); }

private:
    JsonReader child(const Json& value) const;
    bool expect(Json::Kind kind) const;
    std::string place() const;

    const Json* value_;
    FirstError* first_error_;
    /// The values on the way down, to spell the path from if it is ever wanted. A longer way loses its top.
    std::array<const Json*, 8> trail_;
    std::size_t last_ = 0;
    std::string missing_key_;  ///< Of a value that is not present, in the last of the trail.
};

}  // namespace earshot
