#pragma once

#include <map>
#include <string>
#include <string_view>

#include "formats/config/json_merge.h"

namespace earshot {

class JsonReader;

/// How the objects and lists of a JSON file were last written, each under its path. One that a save must add
/// is then written as it was, with its layout and its unknown keys, and without the defaults that it left
/// out: a duplicate, a type that goes to another game, or one whose deletion was saved and then undone.
class EarlierTexts {
public:
    struct Entry {
        std::string text;        ///< Without comments, as those of a removed value stay in the file.
        std::string line_start;  ///< The line end and indentation that it stood at.
        Json known;              ///< What a reader made of it.
    };

    /// Takes in those of `text` that are in `known`, which is what a reader made of it.
    void read(std::string_view text, const Json& known);
    /// The value at `to`, and all that it holds, is to be written like that at `from`.
    void copy(const JsonPath& from, const JsonPath& to);
    /// For a rename, after which the text of a deleted value that had the new name is still there to undo
    /// with.
    void exchange(const JsonPath& a, const JsonPath& b);
    /// Those of `other` replace its own.
    void add(const EarlierTexts& other);
    /// Null if there is none.
    const Entry* find(const JsonPath& path) const;

    /// As `splice_json`. A value that it has a text for goes where `after` has it.
    Result<std::string> splice(std::string_view text, Json before, const Json& after,
                               const std::string& file) const;

    Json to_json() const;
    static EarlierTexts from_json(const std::vector<JsonReader>& items);

private:
    using Entries = std::map<JsonPath, Entry>;

    /// Those at and under `from`, as they would be at `to`.
    Entries moved(const JsonPath& from, const JsonPath& to) const;
    void replace(const JsonPath& path, Entries entries);

    Entries entries_;
};

}  // namespace earshot
