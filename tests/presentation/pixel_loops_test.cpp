#include <hwy/targets.h>

#include "runtime/core/maths.h"
#include "runtime/core/random.h"
#include "tests/presentation/fixtures.h"
#include "tests/presentation/plain_painter.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

class SamePixelsTest : public testing::Test {
protected:
    int roll(int sides) { return static_cast<int>(splitmix64(random_) % sides); }
    double share() { return roll(1 << 20) / double{1 << 20}; }

    /// Unless it is opaque, it has stretches that are clear, solid and in between.
    Picture noise(Cell size, bool opaque) {
        Picture picture(size);
        int kind = 0;
        for (Colour& texel : picture.values()) {
            if (!opaque && roll(6) == 0) kind = roll(3);
            texel = rgba(roll(256), roll(256), roll(256), std::array{255, 0, roll(256)}[kind]);
        }
        return picture;
    }
    SharedPicture shared_noise(Cell size, bool opaque = false) {
        return std::make_shared<const Picture>(noise(size, opaque));
    }

    /// With each instruction set that this processor has.
    static void expect_everywhere(const Picture& expected, const std::function<Picture()>& draw) {
        for (std::int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1) {
            hwy::SetSupportedTargetsForTest(left);
            EXPECT_TRUE(draw() == expected) << hwy::TargetName(left & -left);
        }
        hwy::SetSupportedTargetsForTest(0);
    }

private:
    std::uint64_t random_ = 1;
};

TEST_F(SamePixelsTest, PicturesAndRectanglesEqualThePlainOnes) {
    for (int turn = 0; turn < 150 && !HasFailure(); ++turn) {
        SCOPED_TRACE(turn);
        const Picture below = noise({1 + roll(50), 1 + roll(70)}, false);
        const Picture source = noise({1 + roll(40), 1 + roll(40)}, roll(4) == 0);
        const Colour colour = rgba(roll(256), roll(256), roll(256), roll(3) == 0 ? 255 : roll(256));
        const double scale = std::array{0.05, 1.0, 1.0, 1e4}[roll(4)];
        const DrawItem item{.picture = &source,
                            .box = {10 - share() * 30 * scale, 10 - share() * 30 * scale,
                                    0.1 + share() * 90 * scale, 0.1 + share() * 90 * scale},
                            .mirrored = roll(2) == 0,
                            .tint = roll(2) == 0 ? kNoTint : colour};
        const Cell corner{roll(30) - 5, roll(60) - 5};
        const Cell size{1 + roll(30), 1 + roll(9)};
        Picture expected = below;
        plain_paint(expected, item);
        plain_paint(expected,
                    {.box = {1.0 * corner.x, 1.0 * corner.y, 1.0 * size.x, 1.0 * size.y}, .tint = colour});
        expect_everywhere(expected, [&] {
            Picture picture = below;
            paint_picture(picture, source, item.box, item.mirrored, item.tint);
            paint_rect(picture, {corner, corner + size}, colour);
            return picture;
        });
    }
}

TEST_F(SamePixelsTest, AMagnifiedPictureWithClearSidesEqualsThePlainOne) {
    for (int turn = 0; turn < 100 && !HasFailure(); ++turn) {
        SCOPED_TRACE(turn);
        const Picture below = noise({200 + roll(100), 70}, true);
        Picture source({60 + roll(100), 1 + roll(12)}, rgba(9, 9, 9, 0));
        for (int specks = roll(4); specks > 0; --specks)
            source[{roll(source.size().x), roll(source.size().y)}] = rgba(200, 0, 0, 1 + roll(255));
        const DrawItem item{.picture = &source,
                            .box = {share() * 80 - 60, -share() * 5, 150 + share() * 250, 75},
                            .mirrored = roll(2) == 0};
        Picture expected = below;
        plain_paint(expected, item);
        expect_everywhere(expected, [&] {
            Picture picture = below;
            paint_picture(picture, source, item.box, item.mirrored, item.tint);
            return picture;
        });
    }
}

/// With a door and a wall to see through, lamps that stand taller than the walls, decals, and flashes.
TEST_F(SamePixelsTest, AFightEqualsThePlainPainters) {
    auto pack = std::make_shared<AssetPack>();
    pack->walls = {shared_noise({16, 16}, true), shared_noise({7, 90}, true), shared_noise({9, 5})};
    for (const char* name : {"door", "medkit", "secret_mark", "bullet_mark", "damage_taken"})
        pack->textures[name] = shared_noise({4 + roll(20), 4 + roll(20)});
    for (const char* name :
         {"green_light", "red_light", "soldier_idle", "soldier_walk", "dust_puff", "pistol_loaded"})
        pack->clips[name] = {shared_noise({4 + roll(20), 4 + roll(20)})};
    Rules rules = pack_rules();
    rules.lamp.size = {0.8, 2.5};
    const Level level =
        sketch({"1122#####", "#l.3.l.e#", "#..#..#.2", "#@.D.m..#", "#m.#.>..#", "#l..e.3.#", "###22####"});
    int marked = 0;
    int hurt = 0;
    for (const bool with_sky : {true, false}) {
        pack->textures["sky"] = with_sky ? shared_noise({50, 20}) : nullptr;
        World world = start_world(level, rules, {.pictures = pack});
        for (int turn = 0; turn < 14 && !HasFailure(); ++turn) {
            SCOPED_TRACE(turn);
            for (int i = 0; i < 20; ++i) tick(world, {.turn = 1, .fire = true});
            ViewOptions options{.alpha = share(), .minimap = false, .strip_width = 1 + roll(2)};
            if (turn % 3 != 0)
                options.eye = Viewpoint{
                    {{1 + share() * 7, 1 + share() * 5}, share() * kFullTurn}, share() * 0.8 - 0.4, share()};
            Cell size{90 + roll(30), 70 + roll(60)};
            if (turn == 0) size = {5, 40};
            if (turn % 6 == 3) size = {1100 + roll(8), 36};  // More than the widest vectors paint in one go.
            expect_everywhere(plain_view(world, size, options),
                              [&] { return render_view(world, size, options); });
            world.progress->marks.for_each([&](Handle, const BulletMark&) { ++marked; });
            hurt += world.now() - world.players[0].hurt_at < 20 ? 1 : 0;
        }
    }
    EXPECT_GT(marked, 0);
    EXPECT_GT(hurt, 0);
}

}  // namespace
}  // namespace earshot
