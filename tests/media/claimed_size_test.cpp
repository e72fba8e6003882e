#include <gmock/gmock.h>

#include "formats/media/picture_file.h"
#include "formats/media/sound_file.h"
#include "formats/model/bytes.h"
#include "formats/model/limits.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

/// Of 24 bits a pixel.
std::string bmp_header(int width, int height) {
    ByteWriter out;
    for (const int field : {0, 0, 54, 40, width, height, 1 + (24 << 16), 0, 0, 0, 0, 0, 0})
        out.fixed(static_cast<std::uint32_t>(field));
    return "BM" + out.bytes;
}

std::string picture_error(std::string_view bytes) {
    const auto picture = decode_picture(bytes, "", kMaxPictureSide);
    return picture ? "none" : picture.error().cause;
}

TEST(ClaimedSize, APictureIsRefusedWhateverItsSign) {
    for (const int height : {40'000, -40'000})
        EXPECT_EQ(picture_error(bmp_header(2000, height)),
                  "is 2000 by 40000 pixels, past the limit of 8192 by 8192");
    EXPECT_THAT(picture_error(bmp_header(-40'000, 1)), testing::HasSubstr("past the limit"));
}

TEST(ClaimedSize, AHeaderAloneIsNoLargePictureInAnyFormat) {
    const std::string tga("\0\0\2\0\0\0\0\0\0\0\0\0\0\x20\0\x20\x18\0", 18);
    for (const std::string& header :
         {bmp_header(8192, 8192), bmp_header(8192, -8192), tga, std::string("P6 8192 8192 255\n"),
          std::string("GIF89a\0\x20\0\x20\0\0\0;", 14)})
        EXPECT_THAT(picture_error(header), testing::HasSubstr("its data does not fit its size")) << header;
}

TEST(ClaimedSize, ABmpWhoseRowsRunFromTheTopIsRead) {
    const Picture picture =
        decode_picture(bmp_header(1, -2) + std::string("\0\0\xFF\0\xFF\0\0\0", 8), "", 2).value();
    EXPECT_THAT(picture.values(), testing::ElementsAre(rgba(255, 0, 0), rgba(0, 0, 255)));
}

/// 1152 silent samples of MPEG-1 layer III at 44.1 kHz, in mono, at 320 or 32 kbit/s.
std::string mp3_frame(bool large) {
    std::string frame = large ? "\xFF\xFB\xE0\xC0" : "\xFF\xFB\x10\xC0";
    frame.resize(144 * (large ? 320'000 : 32'000) / 44'100);
    return frame;
}

TEST(ClaimedSize, AVbrMp3WithNoXingHeaderIsReadWhole) {
    const TempFolder folder;
    for (const bool starts_large : {true, false}) {
        std::string mp3 = mp3_frame(starts_large);
        for (int i = 1; i < 98; ++i) mp3 += mp3_frame(!starts_large);
        EXPECT_EQ(read_sound(folder.write("a.mp3", mp3)).value().frames.size(),
                  98LL * 1152 * kSampleRate / 44'100);
    }
}

}  // namespace
}  // namespace earshot
