#include "formats/project/level_file.h"

#include <algorithm>

#include "formats/level_json/level_json.h"
#include "formats/model/text.h"
#include "formats/native/native_file.h"

namespace earshot {
namespace {

std::unexpected<Error> unknown_ending(const Path& file) {
    return fail(file.string(), "", "is not a level file", "A level's name ends in .earshot or .json.");
}

}  // namespace

bool is_level_file(const Path& file) {
    const auto format = format_of(file);
    if (format != LevelFormat::Game) return format.has_value();
    const Path folder = absolute_path(file).parent_path();
    return lower_case(folder.filename().string()) == "levels" &&
           lower_case(file.filename().string()) != "config.json";
}

std::optional<LevelFormat> format_of(const Path& file) {
    const std::string ending = lower_case(file.extension().string());
    if (ending == kNativeEnding) return LevelFormat::Native;
    if (ending == ".json") return LevelFormat::Game;
    return std::nullopt;
}

Result<LoadedLevel> read_level(const Path& file) {
    if (format_of(file) == LevelFormat::Game) return read_game_level(file);
    const auto text = read_file(file);
    if (!text) return fail(text);
    if (!format_of(file)) return unknown_ending(file);
    auto level = parse_native(*text, file.string());
    if (!level) return fail(level);
    return LoadedLevel{std::move(*level)};
}

Result<> check_replaceable(const Path& file) {
    const auto text = read_file(file);
    if (!text || !text->contains(kEditorKey)) return {};
    const auto json = parse_json(*text, "");
    const Json* version = json ? json->root.find(kEditorKey) : nullptr;
    if (version && version->kind == Json::Kind::Object) version = version->find("version");
    if (!version || version->number <= kFormatVersion) return {};
    return fail(file.string(), "", "is from a newer Earshot, so it was not replaced", "Choose another name.");
}

Result<> write_level(const Level& level, const Path& file) {
    if (!format_of(file)) return unknown_ending(file);
    if (auto replaceable = check_replaceable(file); !replaceable) return replaceable;
    if (format_of(file) == LevelFormat::Game) {
        const auto files = game_level_files(level, file, EditorKey::Keep);
        if (!files) return fail(files);
        return replace_files(*files);
    }
    auto text = print_native(level, file.string());
    if (!text) return fail(text);
    return replace_file(file, std::move(*text));
}

std::vector<Path> files_of(const Level& level, const Path& file) {
    if (format_of(file) == LevelFormat::Game) return {file, map_path(file, level.settings.map_file)};
    return {file};
}

Result<std::vector<Path>> find_levels(const Path& folder) {
    namespace fs = std::filesystem;
    std::vector<Path> files;
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(ignored) && is_level_file(entry->path())) {
            files.push_back(entry->path());
        }
    }
    if (error) return fail(folder.string(), "", "cannot be read: " + error.message());
    std::ranges::sort(files);
    return files;
}

std::string display_name(const Level& level, const Path& file) {
    if (!trimmed(level.settings.name).empty()) return level.settings.name;
    return file.empty() ? "Untitled" : file.stem().string();
}

}  // namespace earshot
