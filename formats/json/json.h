#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/model/error.h"

namespace earshot {

/// A JSON value as it stood in a file. nlohmann/json parses and escapes; this tree keeps what its own drops
/// and the game's files need: each value's line, repeated keys, and the spelling of numbers.
struct Json {
    enum class Kind : std::uint8_t { Null, Bool, Number, String, Array, Object };

    Kind kind = Kind::Null;
    int line = 0;             ///< From 1; 0 if it was not read from a file.
    double number = 0;        ///< Also a bool, as 0 or 1.
    std::string text;         ///< A string's content or a number's spelling.
    std::string key;          ///< Its name, inside an object.
    std::vector<Json> items;  ///< An array's items or an object's members, in order.

    static Json boolean(bool value);
    static Json integer(std::int64_t value);
    /// The shortest spelling that reads back the same; whole values keep ".0".
    static Json real(double value);
    static Json string(std::string_view value);
    static Json array(std::vector<Json> items = {});
    static Json object();
    /// A value that is printed as this text stands.
    static Json verbatim(std::string text);

    /// The last member of that name, or null.
    const Json* find(std::string_view name) const;
    Json* find(std::string_view name);
    /// Replaces the member of that name where it stands, or adds it last. Returns this object.
    Json& set(std::string_view name, Json value);
    void erase(std::string_view name);
    /// How many arrays and objects are open at its deepest point.
    int depth() const;
};

struct JsonComment {
    std::string text;        ///< As typed, with its `//` or `/* */`.
    std::size_t offset = 0;  ///< In the file.
    int line = 0;
    /// The line of JSON that it is about: its own if some stands before it there, and else the next that has
    /// any.
    int subject_line = 0;
};

struct JsonFile {
    Json root;
    std::vector<JsonComment> comments;
};

/// A limit on the items of some of a file's lists, taken together.
struct JsonListLimit {
    std::vector<std::string> paths;  ///< Such as "level.enemies"; at most two keys long.
    std::size_t max_items = 0;
    std::string cause;
};

/// Takes a byte order mark and comments. `file` only names the text in errors.
Result<JsonFile> parse_json(std::string_view text, const std::string& file, const JsonListLimit& limit = {});

struct JsonLayout {
    int indent = 2;
    /// Arrays and objects inside this many others are written on one line.
    int one_line_from = 1000;
    /// Objects inside this many others are written on one line, with all that they hold.
    int one_line_objects_from = 1000;
    bool ascii_only = false;
};

/// Ends with a newline.
std::string print_json(const Json& value, const JsonLayout& layout = {});
/// On one line, with no newline.
std::string print_json_line(const Json& value);

}  // namespace earshot
