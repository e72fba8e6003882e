#include "formats/bundle/bundle.h"

#include <gtest/gtest.h>

#include <random>

#include "formats/game/rules_file.h"
#include "formats/media/pack.h"
#include "formats/model/bytes.h"
#include "formats/model/hit_mask.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

Level bundled_level() {
    return sketch({"#####", "#@.e#", "#####"});
}

bool same_mask(const SharedPicture& a, const SharedPicture& b) {
    return a->size() == b->size() && std::ranges::equal(a->values(), b->values(), {}, is_solid, is_solid);
}

AssetPack speckled_soldier(int frames) {
    std::mt19937 random(1);
    AssetPack pack;
    for (int frame = 0; frame < frames; ++frame) {
        Picture picture({1 + static_cast<int>(random() % 90), 1 + static_cast<int>(random() % 9)});
        const auto run = 1 + random() % 40;
        int alpha = 127;
        for (Colour& pixel : picture.values()) {
            if (random() % run == 0) alpha = 255 - alpha;
            pixel = rgba(1, 2, 3, alpha);
        }
        pack.clips["soldier_walk@3"].push_back(std::make_shared<const Picture>(picture));
    }
    return pack;
}

TEST(Bytes, EachFieldReadsBackAndAShortReadFails) {
    ByteWriter out;
    out.fixed(std::uint16_t{0x1234});
    out.varint(300);
    out.integer(INT32_MIN);
    out.real(-0.1);
    out.text("дверь");
    EXPECT_EQ(out.bytes.substr(0, 4), "\x34\x12\xAC\x02");
    for (std::size_t length = 0; length <= out.bytes.size(); ++length) {
        ByteReader in(std::string_view(out.bytes).substr(0, length));
        const std::tuple read{in.fixed<std::uint16_t>(), in.varint(), in.integer(INT32_MIN, 0),
                              in.real(-1, 1), in.text()};
        EXPECT_EQ(in.finished(), length == out.bytes.size());
        EXPECT_EQ(read == std::tuple(0x1234, 300U, INT32_MIN, -0.1, "дверь"), in.finished());
    }
}

TEST(RulesJson, RulesComeBackEqual) {
    for (const Path& pack : {builtin_pack_folder(), game_assets_folder()}) {
        if (!std::filesystem::exists(pack)) continue;
        const Rules rules = read_rules(pack / "levels/config.json").value();
        EXPECT_EQ(parse_rules(print_json(rules_to_json(rules)), "").value(), rules);
    }
}

TEST(Bundle, HoldsTheLevelTheRulesAndTheMasksInPlayAndNothingPrivate) {
    PackSource source;
    const AssetPack pack = load_pictures(source);
    Level noted = bundled_level();
    noted.entities.add(EntityKind::Note, {.text = "private"});
    noted.settings.project = "../private";
    noted.settings.style.foreign = noted.settings.editor_foreign = R"({"todo": "private"})";
    noted.settings.objectives = {{std::string(kKillAll), "Win", R"({"todo": "private"})"}};
    noted.entities.of(EntityKind::Player).front().foreign = R"({"todo": "private"})";
    Rules rules = pack_rules();
    rules.campaign = {{{"private", "private"}},
                      {{"private", "private", "private", {"private.json"}}},
                      {{"private", "private"}}};
    rules.arenas = {"private.json"};
    rules.benchmark_level = rules.menu_music = "private";
    const std::string bytes = encode_bundle(noted, rules, &pack).value();
    EXPECT_EQ(bytes.find("private"), std::string::npos);
    EXPECT_LT(bytes.size(), 40'000);

    const Bundle bundle = decode_bundle(bytes, "").value();
    EXPECT_EQ(bundle.level.tiles, noted.tiles);
    EXPECT_EQ(bundle.level.enemies(), noted.enemies());
    EXPECT_EQ(bundle.rules, rules_in_play(rules));
    EXPECT_EQ(bundle.rules.enemies, rules.enemies);
    EXPECT_EQ(bundle.level.settings.objectives.at(0).text, "Win");
    EXPECT_EQ(bundle.pictures->clip("demon_walk"), nullptr);
    for (const char* name : {"soldier_idle", "soldier_walk@8", "soldier_death"})
        EXPECT_TRUE(std::ranges::equal(bundle.pictures->clips.at(name), pack.clips.at(name), same_mask));
}

TEST(Bundle, AnyMaskComesBackPixelForPixel) {
    const AssetPack pack = speckled_soldier(200);
    const Bundle bundle =
        decode_bundle(encode_bundle(bundled_level(), pack_rules(), &pack).value(), "").value();
    EXPECT_TRUE(std::ranges::equal(bundle.pictures->clips.at("soldier_walk@3"),
                                   pack.clips.at("soldier_walk@3"), same_mask));
}

TEST(Bundle, OneThatIsCutShortOrNewerIsRefusedByName) {
    const AssetPack pack = speckled_soldier(2);
    std::string bytes = encode_bundle(bundled_level(), pack_rules(), &pack).value();
    for (const std::size_t length : {std::size_t{0}, std::size_t{9}, bytes.size() / 2, bytes.size() - 1})
        EXPECT_EQ(decode_bundle(bytes.substr(0, length), "a.replay").error().file, "a.replay");
    bytes[0] = 2;
    EXPECT_NE(decode_bundle(bytes, "").error().cause.find("newer"), std::string::npos);
}

}  // namespace
}  // namespace earshot
