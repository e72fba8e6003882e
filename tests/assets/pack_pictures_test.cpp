#include <set>

#include "pack_test_support.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

class PackPictures : public testing::Test {
protected:
    Rules rules = pack_rules();
    Json index = pack_index();

    std::vector<std::string> frames(const std::string& clip) const {
        std::vector<std::string> paths;
        if (const Json* list = index.find("clips")->find(clip)) {
            for (const Json& frame : list->items) paths.push_back(frame.text);
        }
        return paths;
    }
    Picture frame(const std::string& clip, int number = 0) const {
        return pack_picture(frames(clip).at(number));
    }
};

CellRect drawn_part(const Picture& picture) {
    CellRect part;
    for_each_cell(picture.bounds(), [&](Cell pixel) {
        if (alpha_of(picture[pixel]) > 0) part = enclosing(part, spanning(pixel, pixel));
    });
    return part;
}

int colour_gap(Colour a, Colour b) {
    return std::abs(red_of(a) - red_of(b)) + std::abs(green_of(a) - green_of(b)) +
           std::abs(blue_of(a) - blue_of(b));
}

/// How much a line of pixels differs from the one before it, where the first follows the last.
int step_into_line(const Picture& picture, int line, bool columns) {
    const Cell size = picture.size();
    int sum = 0;
    for (int along = 0; along < (columns ? size.y : size.x); ++along) {
        sum += columns ? colour_gap(picture[{line, along}], picture[{(line + size.x - 1) % size.x, along}])
                       : colour_gap(picture[{along, line}], picture[{along, (line + size.y - 1) % size.y}]);
    }
    return sum;
}

/// The seam is no harsher than the harshest step inside, with a quarter to spare for walls with a joint
/// there.
bool wraps(const Picture& picture, bool columns) {
    int harshest = 0;
    for (int line = 1; line < (columns ? picture.size().x : picture.size().y); ++line) {
        harshest = std::max(harshest, step_into_line(picture, line, columns));
    }
    return step_into_line(picture, 0, columns) <= harshest * 5 / 4;
}

Colour mean_colour(const Picture& picture) {
    std::array<int, 3> sum{};
    for (const Colour colour : picture.values())
        sum = {sum[0] + red_of(colour), sum[1] + green_of(colour), sum[2] + blue_of(colour)};
    const int count = static_cast<int>(picture.values().size());
    return rgba(sum[0] / count, sum[1] / count, sum[2] / count);
}

/// The share of two figures' outlines that is common to both, when they are drawn equally tall.
double shared_outline(const Picture& a, const Picture& b) {
    constexpr int kRows = 48;
    int both = 0;
    int either = 0;
    for_each_cell({{-kRows, 0}, {kRows, kRows}}, [&](Cell place) {
        const auto solid = [&](const Picture& figure) {
            const Cell size = figure.size();
            return figure.value_or({size.x / 2 + place.x * size.y / kRows, place.y * size.y / kRows}, 0) != 0;
        };
        both += solid(a) && solid(b) ? 1 : 0;
        either += solid(a) || solid(b) ? 1 : 0;
    });
    return static_cast<double>(both) / either;
}

TEST_F(PackPictures, HoldEveryTextureThatTheGameAndTheRulesName) {
    std::vector<std::string> names{
        "sky",  "solid_black", "crosshair",   "damage_taken", "secret_mark", "bullet_mark",     "intel",
        "door", "door_gold",   "door_silver", "gold_key",     "silver_key",  "menu_background", "game_over",
        "win"};
    for (const PickupRules& pickup : rules.pickups) names.push_back(pickup.texture);
    for (const std::string& name : names) {
        const Json* path = index.find("textures")->find(name);
        ASSERT_TRUE(path) << name;
        EXPECT_TRUE(read_picture(builtin_pack_folder() / path->text)) << name;
    }
    EXPECT_EQ(index.find("walls")->items.size(), 6);
}

TEST_F(PackPictures, HoldEveryClipThatTheGameAndTheRulesName) {
    std::vector<std::string> moving{"green_light", "red_light", "blood_puff", "dust_puff"};
    for (const EnemyRules& enemy : rules.enemies) {
        for (const char* action : {"_idle", "_walk", "_attack", "_pain", "_death"})
            moving.push_back(enemy.name + action);
    }
    for (const WeaponRules& weapon : rules.weapons) {
        for (const char* action : {"_loaded", "_outofammo", "_reload"})
            moving.push_back(weapon.name + action);
        if (weapon.projectile)
            moving.insert(moving.end(),
                          {weapon.projectile->name + "_flight", weapon.projectile->name + "_burst"});
    }
    for (const std::string& clip : moving) {
        ASSERT_GE(frames(clip).size(), 2) << clip;
        EXPECT_NE(read_file(builtin_pack_folder() / frames(clip)[0]),
                  read_file(builtin_pack_folder() / frames(clip)[1]))
            << clip;
    }
    EXPECT_EQ(frames("digits").size(), 10);
}

TEST_F(PackPictures, ShowEachEnemyFromEightSides) {
    for (const EnemyRules& enemy : rules.enemies) {
        for (const char* action : {"_idle", "_walk", "_attack"}) {
            const std::string front = enemy.name + action;
            for (int view = 2; view <= 8; ++view) {
                EXPECT_EQ(frames(front + "@" + std::to_string(view)).size(), frames(front).size())
                    << front << view;
            }
        }
    }
}

TEST_F(PackPictures, AreExactlyTheFilesInTheFolder) {
    std::set<std::string> listed;
    for (const Json& group : index.items) {
        for (const Json& entry : group.items) {
            if (entry.items.empty()) listed.insert(entry.text);
            for (const Json& path : entry.items) listed.insert(path.text);
        }
    }
    std::set<std::string> present;
    for (const auto& file : std::filesystem::recursive_directory_iterator(builtin_pack_folder())) {
        if (file.path().extension() == ".png")
            present.insert(file.path().lexically_relative(builtin_pack_folder()).string());
    }
    EXPECT_EQ(listed, present);
}

TEST_F(PackPictures, ARiflemanSeenFromHisLeftAimsToTheViewersLeft) {
    const auto lean = [&](const std::string& clip) {
        const Picture picture = frame(clip);
        return drawn_part(picture).begin.x + drawn_part(picture).end.x - picture.size().x;
    };
    EXPECT_LT(lean("soldier_attack@3"), -20);
    EXPECT_GT(lean("soldier_attack@7"), 20);
}

TEST_F(PackPictures, EnemiesHaveTheShapeOfTheirRulesAndFillItsHeight) {
    for (const EnemyRules& enemy : rules.enemies) {
        const Picture standing = frame(enemy.name + "_idle");
        const Cell size = standing.size();
        EXPECT_NEAR(static_cast<double>(size.x) / size.y, enemy.size.width / enemy.size.height, 0.015)
            << enemy.name;
        EXPECT_GT(drawn_part(standing).size().y, size.y * 0.92) << enemy.name;
        EXPECT_TRUE(std::ranges::all_of(standing.values(),
                                        [](Colour colour) { return alpha_of(colour) % 255 == 0; }));

        const Picture corpse = pack_picture(frames(enemy.name + "_death").back());
        EXPECT_EQ(corpse.size(), size) << enemy.name;
        EXPECT_EQ(drawn_part(corpse).end.y, size.y) << enemy.name;
        EXPECT_LT(drawn_part(corpse).size().y, size.y * 0.66) << enemy.name;
    }
}

TEST_F(PackPictures, EnemiesDifferBySilhouetteAlone) {
    std::vector<Picture> figures;
    for (const EnemyRules& enemy : rules.enemies) {
        const Picture figure = frame(enemy.name + "_idle");
        for (const Picture& other : figures) EXPECT_LT(shared_outline(figure, other), 0.72) << enemy.name;
        figures.push_back(figure);
    }
}

TEST_F(PackPictures, AWeaponAtRestRisesFromTheBottomAndLeavesTheAimClear) {
    for (const WeaponRules& weapon : rules.weapons) {
        const Picture picture = frame(weapon.name + "_loaded");
        ASSERT_EQ(picture.size(), (Cell{320, 240})) << weapon.name;
        const CellRect part = drawn_part(picture);
        EXPECT_EQ(part.end.y, 240) << weapon.name;
        EXPECT_GT(part.begin.y, 124) << weapon.name;
        EXPECT_LT(part.begin.y, 160) << weapon.name;
    }
}

// A wide viewport would show where the canvas cut it off.
TEST_F(PackPictures, NoWeaponFrameTouchesTheSidesOrTopOfItsCanvas) {
    for (const Json& clip : index.find("clips")->items) {
        for (const Json& path : clip.items) {
            if (!path.text.starts_with("sprites/weapons/")) continue;
            const Picture picture = pack_picture(path.text);
            bool touches = false;
            for (const CellRect edge :
                 {CellRect{{}, {1, 240}}, CellRect{{319, 0}, {320, 240}}, CellRect{{}, {320, 1}}}) {
                for_each_cell(edge, [&](Cell pixel) { touches = touches || picture[pixel] != 0; });
            }
            EXPECT_FALSE(touches) << path.text;
        }
    }
}

TEST_F(PackPictures, WallsTileAndTheSkyWraps) {
    for (const Json& wall : index.find("walls")->items) {
        const Picture picture = pack_picture(wall.text);
        EXPECT_EQ(picture.size(), (Cell{128, 128}));
        EXPECT_TRUE(wraps(picture, true) && wraps(picture, false)) << wall.text;
    }
    EXPECT_TRUE(wraps(pack_picture("textures/sky.png"), true));

    Picture fade({16, 16});
    for_each_cell(fade.bounds(), [&](Cell pixel) { fade[pixel] = rgba(pixel.x * 4, 0, 0); });
    EXPECT_FALSE(wraps(fade, true));
}

TEST_F(PackPictures, WallsDifferInColourFromEachOtherAndTheFloor) {
    std::vector<Colour> seen{rgba(50, 50, 50)};
    for (const char* name : {"1", "2", "3", "4", "5"}) {
        const Colour colour = mean_colour(pack_picture(std::string("textures/") + name + ".png"));
        for (const Colour other : seen) EXPECT_GT(colour_gap(colour, other), 50) << name;
        seen.push_back(colour);
    }
}

}  // namespace
}  // namespace earshot
