#include "assets/bake/pack/bake.h"

#include "pack_test_support.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

TEST(Bake, ThePackIsUnderTenMegabytes) {
    std::uintmax_t bytes = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(builtin_pack_folder())) {
        if (file.is_regular_file()) bytes += file.file_size();
    }
    EXPECT_LT(bytes, 10'000'000);
}

/// Pixels are compared, not bytes, since those depend on the version of zlib.
class BakedPicture : public testing::TestWithParam<const char*> {};

TEST_P(BakedPicture, IsTheCommittedOne) {
    const TempFolder folder;
    ASSERT_EQ(bake::bake_pack({folder.path(), {GetParam()}}), 1);
    EXPECT_TRUE(read_picture(folder / GetParam()).value() == pack_picture(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Bake, BakedPicture,
                         testing::Values("textures/2.png", "textures/clip.png",
                                         "sprites/enemies/soldier/frames/6.png"),
                         [](const auto& test) { return std::to_string(test.index); });

TEST(Bake, ReproducesTheIndexAndSounds) {
    const TempFolder folder;
    const std::vector<std::string> paths{"textures.json", "sounds/pistol.wav", "sounds/npc_pain.wav"};
    ASSERT_EQ(bake::bake_pack({folder.path(), paths}), paths.size());
    for (const std::string& path : paths) {
        EXPECT_TRUE(read_file(folder / path).value() == read_file(builtin_pack_folder() / path).value())
            << path;
    }
}

TEST(Bake, AMisspeltChoiceIsNamedAndNothingIsWritten) {
    const TempFolder folder;
    const auto baked = bake::bake_pack({folder.path(), {"crosshair", "soldeir"}});
    ASSERT_FALSE(baked);
    EXPECT_TRUE(baked.error().cause.contains("soldeir"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(Bake, AFolderThatCannotBeMadeIsAnError) {
    const TempFolder folder;
    EXPECT_FALSE(bake::bake_pack({folder.write("taken", "a file"), {"dry_fire"}}));
}

}  // namespace
}  // namespace earshot
