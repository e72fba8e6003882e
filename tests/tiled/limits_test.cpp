#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include "formats/media/picture_file.h"
#include "formats/model/limits.h"
#include "formats/platform/platform.h"
#include "tests/tiled/tiled_fixture.h"

namespace earshot {
namespace {

using testing::HasSubstr;

std::string repeated(std::string_view part, std::size_t times) {
    std::string text;
    for (std::size_t i = 0; i < times; ++i) text += part;
    return text;
}

std::string in_base64(std::string_view bytes) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        const auto byte = [&](std::size_t i) { return i < bytes.size() ? bytes[i] & 255U : 0U; };
        text += kDigits[(byte(bit / 8) << 8U | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63U];
    }
    return text;
}

std::string packed_zeros(std::string_view compression, std::size_t count) {
    const std::string zeros(count, '\0');
    std::string packed(count / 100 + 100, '\0');
    if (compression == "zstd")
        return packed.substr(0, ZSTD_compress(packed.data(), packed.size(), zeros.data(), count, 1));
    auto length = static_cast<uLongf>(packed.size());
    compress2(reinterpret_cast<Bytef*>(packed.data()), &length, reinterpret_cast<const Bytef*>(zeros.data()),
              static_cast<uLong>(count), 1);
    return packed.substr(0, length);
}

std::string tmx_around(int side, std::string_view inside) {
    return fmt::format(R"(<map width="{0}" height="{0}" tilewidth="8" tileheight="8">{1}</map>)", side,
                       inside);
}

std::string packed_layer(std::string_view compression, std::string_view bytes) {
    return fmt::format(R"(<layer><data encoding="base64" compression="{}">{}</data></layer>)", compression,
                       in_base64(bytes));
}

constexpr std::string_view kOneCellLayer = R"(<layer name="walls"><data encoding="csv">0</data></layer>)";

using TiledLimits = TiledTest;

TEST_F(TiledLimits, RefusesAHeaderOrAChunkThatClaimsTooMuch) {
    EXPECT_THAT(refusal("a.tmx", tmx_around(65535, "")), HasSubstr("is 65535 cells, past the limit of 1024"));
    const auto infinite = [&](std::string_view chunks) {
        return refusal("a.tmj", fmt::format(R"({{"infinite": true, "tilewidth": 8, "tileheight": 8,
            "layers": [{{"chunks": [{{"x": -9, "width": 3, "height": 1, "data": [1, 0, 1]}}, {}]}}]}})",
                                            chunks));
    };
    EXPECT_THAT(infinite(R"({"width": 65535, "height": 65535, "data": []})"),
                HasSubstr("past the limit of 1024"));
    EXPECT_THAT(infinite(R"({"x": 400000000, "width": 1, "height": 1, "data": [1]})"),
                HasSubstr("span 400000010 by 1 cells"));
    EXPECT_EQ(infinite(R"({"x": 400000000, "width": 1, "height": 1, "data": [0]})"), "it was read");
}

TEST_F(TiledLimits, UnpacksNoMoreThanALayersCellsTake) {
    for (const std::string_view compression : {"zlib", "zstd"}) {
        const auto unpacked = [&](std::string_view bytes) {
            return refusal("a.tmx", tmx_around(4, packed_layer(compression, bytes)));
        };
        EXPECT_EQ(unpacked(packed_zeros(compression, 64)), "it was read");
        EXPECT_THAT(unpacked(packed_zeros(compression, 8'000'000)), HasSubstr("more than the 64 bytes"));
        EXPECT_THAT(unpacked(packed_zeros(compression, 60)), HasSubstr("fewer than the 64 bytes"));
        EXPECT_THAT(unpacked(packed_zeros(compression, 64).substr(0, 9)), HasSubstr("is damaged"));
    }
}

TEST_F(TiledLimits, RefusesDataLongerThanAnyLayersBeforeReadingIt) {
    EXPECT_THAT(refusal("a.tmj", R"({"layers": [{"data": ")" + std::string(13U << 20U, 'A')),
                HasSubstr("longer than the limit of 12 MB"));
}

TEST_F(TiledLimits, CountsTheTilesOfAllLayersTowardsTheLimit) {
    const std::string layer = packed_layer("zstd", packed_zeros("zstd", 4U << 20U));
    EXPECT_THAT(refusal("a.tmx", tmx_around(1024, repeated(layer, 500))),
                HasSubstr("unpack past the limit of 64 MB"));
}

TEST_F(TiledLimits, ReadsSeveralLayersOfTheLargestSize) {
    const std::string cells = repeated("0,", 1024 * 1024 - 1) + "1";
    const Path json = folder.write("a.tmj", fmt::format(R"({{"width": 1024, "height": 1024, "tilewidth": 8,
        "tileheight": 8, "layers": [{{"data": [{0}]}}, {{"name": "walls", "data": [{0}]}}]}})",
                                                        cells));
    EXPECT_EQ((opened(json).level.tiles[{1023, 1023}]), Tile::Concrete);
}

TEST_F(TiledLimits, RefusesWhatIsNestedTooDeepOrTooManyToHold) {
    const auto nested = [&](std::size_t depth) {
        return refusal("a.tmx", tmx_around(1, repeated("<group>", depth) + std::string(kOneCellLayer) +
                                                  repeated("</group>", depth)));
    };
    EXPECT_EQ(nested(61), "it was read");
    EXPECT_THAT(nested(62), HasSubstr("nested deeper than the limit of 64"));
    EXPECT_THAT(nested(100'000), HasSubstr("nested deeper than the limit of 64"));
    EXPECT_THAT(refusal("a.tmx", repeated("<a>", 2'000'000)),
                HasSubstr("past the limit of 1600000 XML tags"));
    EXPECT_THAT(refusal("a.tmx", tmx_around(1, repeated("<group/>", 1001))),
                HasSubstr("limit of 1000 layers"));
    EXPECT_THAT(refusal("a.tmx", tmx_around(1, "<objectgroup>" + repeated("<object/>", kMaxEntities + 1) +
                                                   "</objectgroup>")),
                HasSubstr("limit of 100000 objects"));
}

TEST_F(TiledLimits, ATemplateCannotMultiplyATextPastTheLimit) {
    folder.write("long.tx", fmt::format("<template><object><text>{}</text></object></template>",
                                        std::string(1U << 20U, 'a')));
    EXPECT_THAT(
        refusal("a.tmx", tmx_around(1, fmt::format("{}<objectgroup>{}</objectgroup>", kOneCellLayer,
                                                   repeated(R"(<object template="long.tx"/>)", 5000)))),
        HasSubstr("the objects unpack past the limit of 64 MB"));
}

TEST_F(TiledLimits, RefusesATilesetThatIsADeviceAFolderOrHuge) {
    const auto with_tileset = [&](std::string_view source) {
        return refusal("a.tmx", tmx_around(1, fmt::format(R"(<tileset firstgid="1" source="{}"/>{})", source,
                                                          kOneCellLayer)));
    };
    std::filesystem::resize_file(folder.write("huge.tsx", ""), kMaxFileBytes + 1);
    EXPECT_THAT(with_tileset(platform::null_device().string()), HasSubstr("is a folder or a device"));
    EXPECT_THAT(with_tileset("."), HasSubstr("is a folder or a device"));
    EXPECT_THAT(with_tileset("huge.tsx"), HasSubstr("larger than the limit"));
    EXPECT_EQ(with_tileset("a.tmx"), "it was read");
}

TEST_F(TiledLimits, RefusesASketchThatIsTooLargeOrUnpacksPastItsSize) {
    EXPECT_THAT(refusal("a.png", encode_png(Picture({1025, 1}))),
                HasSubstr("past the limit of 1024 by 1024"));
    const std::string png = encode_png(Picture({2, 2}));
    EXPECT_THAT(refusal("a.png", png.substr(0, png.find("IDAT") - 4) + "\x20...IDAT"),
                HasSubstr("its data does not fit its size"));
    const std::string data = packed_zeros("zlib", 10'000'000);
    std::string length;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) length += static_cast<char>(data.size() >> shift);
    EXPECT_THAT(refusal("a.png", png.substr(0, png.find("IDAT") - 4) + length + "IDAT" + data + "crc!" +
                                     png.substr(png.size() - 12)),
                HasSubstr("its data does not fit its size"));
}

}  // namespace
}  // namespace earshot
