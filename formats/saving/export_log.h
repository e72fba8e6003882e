#pragma once

#include <string_view>
#include <unordered_set>
#include <vector>

#include "formats/files/content_hash.h"
#include "formats/files/file_io.h"

namespace earshot {

/// Remembers what Earshot wrote to which file from which source, and so tells an earlier export from a file
/// that someone has edited. It is the state folder's `exports`, a list of hashes that forgets its oldest.
class ExportLog {
public:
    explicit ExportLog(Path state_folder);

    bool has(const Path& file, const Path& source) const;
    bool has(const Path& file, const Path& source, std::string_view bytes) const;

    void add(const Path& file, const Path& source, std::string_view bytes);
    void add(const Path& file, const Path& source, ContentHash content);
    /// Adds the new entries to whatever the log holds by now.
    Result<> save() const;

private:
    Path state_folder_;
    std::unordered_set<ContentHash> entries_;
    std::vector<ContentHash> added_;
};

}  // namespace earshot
