#include "editor/project/content/media_import.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "editor/analysis/solver/naming.h"
#include "editor/project/content/sprite_sheet.h"
#include "editor/project/project_levels.h"
#include "formats/files/folder_entries.h"
#include "formats/media/media_bytes.h"
#include "formats/media/picture_file.h"
#include "formats/media/sound_file.h"
#include "formats/model/limits.h"
#include "formats/model/text.h"
#include "runtime/sim/figure.h"

namespace earshot {
namespace {

constexpr std::size_t kMaxClipFrames = 256;

/// The bytes of each frame's PNG, view by view.
using PngViews = std::vector<std::vector<std::string>>;

/// A PNG keeps its bytes.
Result<std::string> read_as_png(const Path& file) {
    auto bytes = read_media_bytes(file);
    const auto picture = bytes ? decode_picture(*bytes, file.string(), kMaxPictureSide) : fail(bytes);
    if (!picture) return fail(picture);
    return bytes->starts_with(kPngSignature) ? std::move(*bytes) : encode_png(*picture);
}

/// So that 2 comes before 10.
std::string frame_order(const Path& file) {
    constexpr std::size_t kDigits = 20;
    std::string key;
    std::string number;
    for (const char c : lower_case(file.filename().string()) + '/') {
        if (std::isdigit(static_cast<unsigned char>(c)) != 0) {
            number += c;
            continue;
        }
        if (!number.empty()) key += std::string(kDigits - std::min(kDigits, number.size()), '0') + number;
        number.clear();
        key += c;
    }
    return key;
}

bool is_frame_file(const Path& file) {
    const std::string ending = lower_case(file.extension().string());
    return std::ranges::count(kPictureEndings, ending) > 0 && !is_folder(file);
}

std::vector<Path> entries_in_order(const Path& folder, bool (*wanted)(const Path&)) {
    std::vector<Path> found = folder_entries(folder);
    std::erase_if(found, [wanted](const Path& entry) {
        return entry.filename().string().starts_with('.') || !wanted(entry);
    });
    std::ranges::sort(found, {}, frame_order);
    return found;
}

Result<std::vector<std::vector<Path>>> frame_files(std::span<const Path> given, bool has_views) {
    const Path& folder = given.front();
    std::vector<std::vector<Path>> views{{given.begin(), given.end()}};
    std::ranges::sort(views.front(), {}, frame_order);
    if (given.size() == 1 && is_folder(folder)) views = {entries_in_order(folder, is_frame_file)};
    if (const std::vector<Path> inner = entries_in_order(folder, is_folder);
        has_views && views.front().empty() && inner.size() == kFigureViews) {
        views.clear();
        for (const Path& view : inner) views.push_back(entries_in_order(view, is_frame_file));
    }
    const std::size_t length = views.front().size();
    if (length == 0) return fail(folder.string(), "", "holds no pictures");
    if (std::ranges::any_of(views, [&](const auto& view) { return view.size() != length; }))
        return fail(folder.string(), "", "its eight views differ in length",
                    "Give each as many frames as the first.");
    if (length > kMaxClipFrames)
        return fail(folder.string(), "",
                    fmt::format("has {} frames, past the limit of {}", length, kMaxClipFrames));
    return views;
}

Result<PngViews> read_frames(std::span<const Path> given, bool has_views) {
    const auto files = frame_files(given, has_views);
    if (!files) return fail(files);
    PngViews views;
    for (const std::vector<Path>& view : *files) {
        views.emplace_back();
        for (const Path& file : view) {
            auto png = read_as_png(file);
            if (!png) return fail(png);
            views.back().push_back(std::move(*png));
        }
    }
    return views;
}

Result<PngViews> read_sheet(const Path& file, Cell grid, bool has_views) {
    const auto sheet = read_picture(file);
    const auto cut = sheet ? cut_sheet(*sheet, grid, has_views) : fail(sheet);
    if (!cut) return fail(cut);
    if (cut->front().size() > kMaxClipFrames)
        return fail(file.string(), "",
                    fmt::format("would be more than the limit of {} frames", kMaxClipFrames));
    PngViews views;
    for (const std::vector<Picture>& view : *cut)
        std::ranges::transform(view, std::back_inserter(views.emplace_back()),
                               [](const Picture& frame) { return encode_png(frame); });
    return views;
}

Result<> import_clip(ProjectFiles& files, const MediaSlot& slot, std::span<const Path> given, Cell grid) {
    const auto views = grid == Cell{1, 1} ? read_frames(given, slot.has_views)
                                          : read_sheet(given.front(), grid, slot.has_views);
    auto list = views ? read_picture_list(files) : fail(views);
    if (!list) return fail(list);
    erase_clip(*list, slot.name);
    FrameFolder folder(slot.folder);
    for (std::size_t view = 0; view < views->size(); ++view) {
        Json frames = Json::array();
        for (const std::string& png : (*views)[view])
            frames.items.push_back(Json::string(folder.add(files, png)));
        picture_section(*list, kClipSection)
            .set(view == 0 ? slot.name : fmt::format("{}@{}", slot.name, view + 1), std::move(frames));
    }
    return write_picture_list(files, std::move(*list));
}

Result<> import_still(ProjectDraft& draft, const MediaSlot& slot, const Path& picture) {
    const auto file = import_picture(draft.files, picture);
    if (!file) return fail(file);
    std::vector<WallDefinition>& walls = draft.rules.game.walls;
    const auto wall = std::ranges::find(walls, slot.wall, &WallDefinition::tile);
    if (wall != walls.end() && (is_added_wall(slot.wall) || !wall->picture.empty())) {
        wall->picture = *file;
        return {};
    }
    auto list = read_picture_list(draft.files);
    if (!list) return fail(list);
    if (slot.kind == MediaSlot::Kind::Texture) {
        picture_section(*list, kTextureSection).set(slot.name, Json::string(*file));
    } else {
        std::vector<Json>& listed = picture_section(*list, "walls").items;
        const auto id = static_cast<std::size_t>(slot.wall);
        listed.resize(std::max(listed.size(), id));
        listed[id - 1] = Json::string(*file);
    }
    return write_picture_list(draft.files, std::move(*list));
}

Result<> import_audio(ProjectFiles& files, const Path& sound, const std::string& name, SoundFormat format) {
    if (name.contains("..")) return fail(name, "", "leads out of the project's folder");
    auto bytes = read_media_bytes(sound);
    if (bytes) bytes = convert_sound(std::move(*bytes), format, sound.string());
    if (!bytes) return fail(bytes);
    if (bytes->size() > kMaxFileBytes) return fail(sound.string(), "", "is too long to keep in that format");
    files.write(name, std::move(*bytes));
    return {};
}

bool is_wall_name_taken(const GameDefinition& game, std::string_view name, Tile but) {
    return std::ranges::any_of(plain_walls(game), [&](Tile wall) {
        return wall != but && lower_case(name_of(wall, game)) == lower_case(name);
    });
}

Result<Tile> add_wall_with(ProjectDraft& draft, std::string_view name, std::string png) {
    const std::optional<Tile> tile = unused_wall(draft.rules.game);
    if (!tile) return fail("", "", fmt::format("a project can add at most {} walls", kMaxAddedWalls));
    if (const auto named = rename_wall(draft.rules.game, *tile, name); !named) return fail(named);
    draft.rules.game.walls.back().picture = add_picture_file(draft.files, "textures", name, std::move(png));
    return *tile;
}

}  // namespace

Result<std::string> import_picture(ProjectFiles& files, const Path& picture, std::string_view folder) {
    auto png = read_as_png(picture);
    if (!png) return png;
    return add_picture_file(files, folder, as_utf8(picture.stem().string()), std::move(*png));
}

Result<> import_sound(ProjectFiles& files, const Path& sound, std::string_view name) {
    return import_audio(files, sound, fmt::format("sounds/{}.wav", name), SoundFormat::Wav);
}

Result<> import_media(ProjectDraft& draft, const MediaSlot& slot, std::span<const Path> given, Cell grid) {
    if (given.empty()) return {};
    if (slot.kind == MediaSlot::Kind::Frames) return import_clip(draft.files, slot, given, grid);
    if (given.size() > 1 || is_folder(given.front()))
        return fail("", "", fmt::format("this takes one {} file", slot.is_audio() ? "sound" : "picture"));
    if (slot.kind == MediaSlot::Kind::Sound) return import_sound(draft.files, given.front(), slot.name);
    if (slot.kind == MediaSlot::Kind::Track)
        return import_audio(draft.files, given.front(), fmt::format("music/{}.mp3", slot.name),
                            SoundFormat::Mp3);
    return import_still(draft, slot, given.front());
}

Result<Tile> import_wall(ProjectDraft& draft, const Path& picture) {
    constexpr std::size_t kEnoughBytes = 32;
    auto png = read_as_png(picture);
    if (!png) return fail(png);
    const std::string stem(trimmed(in_words(as_utf8(picture.stem().string().substr(0, kEnoughBytes)))));
    return add_wall_with(draft, unused_wall_name(draft.rules.game, stem), std::move(*png));
}

Result<std::string> import_new_sound(ProjectDraft& draft, const Path& sound) {
    std::vector<std::string> taken = rule_sounds(draft.rules.game);
    taken.insert(taken.end(), kFixedSounds.begin(), kFixedSounds.end());
    const std::string name =
        unused_name(file_name_from(as_utf8(sound.stem().string())),
                    [&](const std::string& tried) { return std::ranges::count(taken, tried) > 0; });
    draft.rules.game.sounds.push_back(name);
    const Result<> imported = import_sound(draft.files, sound, name);
    return imported ? Result<std::string>(name) : fail(imported);
}

std::string unused_wall_name(const GameDefinition& game, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; name.empty() || is_wall_name_taken(game, name, Tile::Floor); ++number)
        name = fmt::format("{} {}", wanted, number);
    return name;
}

Result<Tile> add_wall(ProjectDraft& draft, std::string_view name, const Picture& picture) {
    return add_wall_with(draft, name, encode_png(picture));
}

Result<> rename_wall(GameDefinition& game, Tile wall, std::string_view name) {
    name = trimmed(name);
    if (name.empty()) return fail("", "", "enter a name");
    if (is_wall_name_taken(game, name, wall))
        return fail("", "", fmt::format("the name {} is taken", in_quotes(name)), "Choose another.");
    if (const auto listed = std::ranges::find(game.walls, wall, &WallDefinition::tile);
        listed != game.walls.end()) {
        listed->name = name;
    } else if (is_added_wall(wall) || name != name_of(wall, game)) {
        game.walls.push_back({wall, std::string(name)});
    }
    return {};
}

}  // namespace earshot
