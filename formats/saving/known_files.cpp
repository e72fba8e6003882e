#include "formats/saving/known_files.h"

#include "formats/project/level_file.h"

namespace earshot {

KnownFiles::KnownFiles(std::span<const Path> files) {
    for (const Path& file : files) {
        if (const auto bytes = read_file(file)) add(file, *bytes);
    }
}

KnownFiles::KnownFiles(std::span<const FileContent> files) {
    for (const FileContent& file : files) add(file.path, file.bytes);
}

void KnownFiles::add(const Path& file, std::string_view bytes) {
    hashes_[real_path(file)] = hash_content(bytes);
}

void KnownFiles::add(const KnownFiles& other) {
    for (const auto& [file, hash] : other.hashes_) hashes_[file] = hash;
}

void KnownFiles::forget_contents() {
    for (auto& [file, hash] : hashes_) hash = 0;
}

std::string KnownFiles::fingerprint() const {
    ContentHash sum = 0;
    for (const auto& [file, hash] : hashes_) sum += hash;
    return std::to_string(sum);
}

bool KnownFiles::has(const Path& file) const {
    return hashes_.contains(real_path(file));
}

bool KnownFiles::holds(const Path& file, std::string_view bytes) const {
    const auto found = hashes_.find(real_path(file));
    return found != hashes_.end() && found->second == hash_content(bytes);
}

std::vector<Path> level_files_on_disk(const Path& file) {
    const std::string map = format_of(file) == LevelFormat::Game ? map_named_by(file) : "";
    if (map.empty()) return {file};
    return {file, map_path(file, map)};
}

KnownFiles known_level_files(const Path& file) {
    // If this fails, so does reading the level, which says why.
    [[maybe_unused]] const Result<> finished = finish_interrupted_replace(file);
    return KnownFiles(level_files_on_disk(file));
}

}  // namespace earshot
