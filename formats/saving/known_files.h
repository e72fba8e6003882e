#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/files/content_hash.h"
#include "formats/files/file_io.h"

namespace earshot {

/// What some files held when Earshot last read or wrote them.
class KnownFiles {
public:
    KnownFiles() = default;
    /// As they are now. One that cannot be read is left out.
    explicit KnownFiles(std::span<const Path> files);
    explicit KnownFiles(std::span<const FileContent> files);

    bool operator==(const KnownFiles&) const = default;

    void add(const Path& file, std::string_view bytes);
    /// Where both have a file, `other` counts.
    void add(const KnownFiles& other);
    /// From now on, whatever they hold counts as a change.
    void forget_contents();

    const std::map<Path, ContentHash>& hashes() const { return hashes_; }
    /// Of what they all held, whatever their paths.
    std::string fingerprint() const;
    bool has(const Path& file) const;
    bool holds(const Path& file, std::string_view bytes) const;

private:
    std::map<Path, ContentHash> hashes_;
};

/// The files that hold the level in `file`, as the disk has it now: that one, and a game level's map.
std::vector<Path> level_files_on_disk(const Path& file);
/// What they hold, for a level that is about to be read. A save that was cut short is finished first.
KnownFiles known_level_files(const Path& file);

}  // namespace earshot
