#include "assets/bake/studio/lettering.h"

namespace earshot::bake {
namespace {

/// A glyph's name, then its strokes: runs of points, each a column from 0 to 4 and a row from 0 to 6.
constexpr auto kGlyphs = std::to_array<std::string_view>({
    "0 103041453616050110",
    "1 152620 1030",
    "2 05163645440100 0040",
    "3 05163645443323 334241301001",
    "4 060242 3630",
    "5 4606043443413000",
    "6 361605011030414333 3303",
    "7 06464510",
    "8 13040516364544331302011030414233",
    "9 103041453616050413 1343",
    "A 000516364540 0242",
    "C 4536160501103041",
    "E 46060040 0333",
    "G 45361605011030414323",
    "I 1636 2620 1030",
    "M 0006234640",
    "O 103041453616050110",
    "R 00063645443303 2340",
    "T 0646 2620",
    "U 060110304146",
    "V 062046",
    "Y 062346 2320",
});

}  // namespace

void letter(const Sculptor& sculptor, std::string_view text, double weight, const Material& material) {
    const double advance = 0.72 + weight * 2;
    double middle = -advance * static_cast<double>(text.size() - 1) / 2;
    for (const char name : text) {
        const auto* glyph =
            std::ranges::find(kGlyphs, name, [](std::string_view entry) { return entry.front(); });
        const std::string_view strokes = glyph == kGlyphs.end() ? "" : glyph->substr(2);
        const auto point = [&](std::size_t at) {
            return Vec3{middle + (strokes[at] - '2') * 0.15, (strokes[at + 1] - '3') / 6.0, 0};
        };
        for (std::size_t at = 0; at + 3 < strokes.size(); at += strokes[at + 2] == ' ' ? 3 : 2) {
            if (strokes[at + 2] == ' ') continue;
            Solid& bar = sculptor.limb(point(at), point(at + 2), weight, weight, material);
            if (at > 0) bar.melt(0);
        }
        middle += advance;
    }
}

}  // namespace earshot::bake
