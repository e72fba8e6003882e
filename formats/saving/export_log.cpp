#include "formats/saving/export_log.h"

#include <fmt/core.h>

#include <charconv>

#include "formats/files/file_lock.h"

namespace earshot {
namespace {

constexpr std::size_t kMaxLogEntries = 50'000;
constexpr std::size_t kEntryBytes = 17;  // A line of 16 hex digits.

Path log_path(const Path& state_folder) {
    return state_folder / "exports";
}

ContentHash entry_for(const Path& file, const Path& source, std::string_view content = {}) {
    return hash_content(real_path(file).string() + '\0' + real_path(source).string() + '\0' +
                        std::string(content));
}

ContentHash entry_with_content(const Path& file, const Path& source, ContentHash content) {
    return entry_for(file, source, std::to_string(content));
}

}  // namespace

ExportLog::ExportLog(Path state_folder) : state_folder_(std::move(state_folder)) {
    const std::string lines = read_file(log_path(state_folder_)).value_or("");
    for (std::size_t at = 0; at + kEntryBytes <= lines.size(); at += kEntryBytes) {
        ContentHash entry = 0;
        std::from_chars(&lines[at], &lines[at + kEntryBytes - 1], entry, 16);
        entries_.insert(entry);
    }
}

bool ExportLog::has(const Path& file, const Path& source) const {
    return entries_.contains(entry_for(file, source));
}

bool ExportLog::has(const Path& file, const Path& source, std::string_view bytes) const {
    return entries_.contains(entry_with_content(file, source, hash_content(bytes)));
}

void ExportLog::add(const Path& file, const Path& source, std::string_view bytes) {
    add(file, source, hash_content(bytes));
}

void ExportLog::add(const Path& file, const Path& source, ContentHash content) {
    if (!entries_.insert(entry_with_content(file, source, content)).second) return;
    // The pair is listed again, so that it is never forgotten before its content.
    added_.insert(added_.end(), {entry_with_content(file, source, content), entry_for(file, source)});
    entries_.insert(added_.back());
}

Result<> ExportLog::save() const {
    if (added_.empty()) return {};
    if (auto made = make_private_folder(state_folder_); !made) return made;
    const auto lock = FileLock::wait_for(state_folder_ / "exports.lock");
    std::string lines = read_file(log_path(state_folder_)).value_or("");
    lines.resize(lines.size() - lines.size() % kEntryBytes);
    for (const ContentHash entry : added_) lines += fmt::format("{:016x}\n", entry);
    lines.erase(0, lines.size() - std::min(lines.size(), kMaxLogEntries * kEntryBytes));
    return replace_file(log_path(state_folder_), std::move(lines));
}

}  // namespace earshot
