#include "runtime/player/web_pack/web_pack.h"

#include <algorithm>
#include <cstring>

#include "formats/bundle/bundle.h"
#include "formats/bundle/sounds.h"
#include "formats/model/bytes.h"
#include "formats/model/limits.h"

// Pictures travel as plain pixels. A browser's own decoder rounds translucent ones and may add noise against
// fingerprinting, and shots are decided by those pixels.

namespace earshot {
namespace {

/// A pack is only ever read by the module that was exported with it.
constexpr std::string_view kPackSignature = "Earshot web pack 1\n";

template <class List, class Write>
void write_list(ByteWriter& out, const List& list, Write write) {
    out.varint(list.size());
    for (const auto& item : list) write(item);
}

template <class Read>
void read_list(ByteReader& in, Read read) {
    for (std::size_t left = in.count(); left > 0 && !in.failed(); --left) read();
}

void write_story(ByteWriter& out, const std::vector<StoryScreen>& story) {
    write_list(out, story, [&](const StoryScreen& story_screen) {
        out.text(story_screen.kicker);
        out.text(story_screen.page.title);
        out.text(story_screen.page.text);
    });
}

std::vector<StoryScreen> read_story(ByteReader& in) {
    std::vector<StoryScreen> story;
    read_list(in, [&] {
        story.push_back({std::string(in.text()), {std::string(in.text()), std::string(in.text())}});
    });
    return story;
}

/// A picture is written where it is first used, and is a number after that.
void write_pictures(ByteWriter& out, const AssetPack& pack) {
    std::map<const Picture*, std::size_t> numbers;
    const auto write = [&](const SharedPicture& picture) {
        const auto [entry, is_new] = numbers.emplace(picture.get(), numbers.size());
        out.varint(entry->second);
        if (!is_new) return;
        out.integer(picture->size().x);
        out.integer(picture->size().y);
        out.raw({reinterpret_cast<const char*>(picture->values().data()), picture->values().size_bytes()});
    };
    write_list(out, pack.walls, write);
    write_list(out, pack.textures, [&](const auto& texture) {
        out.text(texture.first);
        write(texture.second);
    });
    write_list(out, pack.clips, [&](const auto& clip) {
        out.text(clip.first);
        write_list(out, clip.second, write);
    });
}

AssetPack read_pictures(ByteReader& in) {
    std::vector<SharedPicture> known;
    const auto read = [&]() -> SharedPicture {
        const auto number = static_cast<std::size_t>(in.varint(known.size()));
        if (number < known.size()) return known[number];
        const Cell size{in.integer(1, kMaxPictureSide), in.integer(1, kMaxPictureSide)};
        const std::string_view pixels = in.raw(sizeof(Colour) * size.x * size.y);
        if (in.failed()) return nullptr;
        Picture picture(size);
        std::memcpy(picture.values().data(), pixels.data(), pixels.size());
        return known.emplace_back(std::make_shared<const Picture>(std::move(picture)));
    };
    AssetPack pack;
    read_list(in, [&] { pack.walls.push_back(read()); });
    read_list(in, [&] {
        const std::string name(in.text());
        pack.textures[name] = read();
    });
    read_list(in, [&] {
        Clip& clip = pack.clips[std::string(in.text())];
        read_list(in, [&] { clip.push_back(read()); });
        if (clip.empty()) in.refuse();
    });
    return pack;
}

}  // namespace

bool has_story(const Playlist& playlist) {
    return !playlist.ending.empty() || std::ranges::any_of(playlist.stages, [](const PlaylistStage& stage) {
        return !stage.story.empty();
    });
}

Result<std::string> encode_web_pack(const WebPack& pack) {
    ByteWriter out;
    out.raw(kPackSignature);
    out.text(pack.title);
    out.varint(pack.playlist.stages.size());
    for (const PlaylistStage& stage : pack.playlist.stages) {
        Result<std::string> bundle = encode_bundle(stage.level, pack.playlist.rules, nullptr);
        if (!bundle) return bundle;
        out.text(*bundle);
        write_story(out, stage.story);
    }
    write_story(out, pack.playlist.ending);
    out.text(has_story(pack.playlist) ? pack.playlist.rules.menu_music : "");
    out.varint(pack.playlist.weapons.to_ulong());
    write_pictures(out, pack.pictures);
    write_list(out, pack.sounds.sounds, [&](const auto& sound) {
        out.text(sound.first);
        write_packed_sound(out, *sound.second);
    });
    write_list(out, pack.music_files, [&](const std::string& music) { out.text(music); });
    write_list(out, pack.tracks, [&](const auto& track) {
        out.text(track.first);
        out.integer(track.second);
    });
    return std::move(out.bytes);
}

Result<WebPack> decode_web_pack(std::string_view bytes, const std::string& file) {
    ByteReader in(bytes);
    if (in.raw(kPackSignature.size()) != kPackSignature)
        return fail(file, "", "was not exported with this page");
    WebPack pack{std::string(in.text())};
    for (std::size_t left = in.count(); left > 0; --left) {
        Result<Bundle> bundle = decode_bundle(in.text(), file);
        if (!bundle) return fail(bundle);
        pack.playlist.rules = std::move(bundle->rules);
        pack.playlist.stages.push_back({std::move(bundle->level), read_story(in)});
    }
    pack.playlist.ending = read_story(in);
    pack.playlist.rules.menu_music = in.text();
    pack.playlist.weapons = in.varint(WeaponSet().set().to_ulong());
    pack.pictures = read_pictures(in);
    read_list(in, [&] {
        const std::string name(in.text());
        pack.sounds.sounds[name] = read_packed_sound(in);
    });
    read_list(in, [&] { pack.music_files.emplace_back(in.text()); });
    read_list(in, [&] {
        const std::string name(in.text());
        pack.tracks[name] = in.integer(0, static_cast<int>(pack.music_files.size()) - 1);
    });
    if (!in.finished() || pack.playlist.stages.empty()) return fail(file, "", "is truncated or damaged");
    return pack;
}

}  // namespace earshot
