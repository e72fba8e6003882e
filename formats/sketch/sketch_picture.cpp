#include "formats/sketch/sketch_picture.h"

#include "formats/media/picture_file.h"
#include "formats/model/limits.h"

namespace earshot {

Result<Tiles> parse_sketch_picture(std::string_view bytes, const std::string& file) {
    if (!bytes.starts_with(kPngSignature))
        return fail(file, "", "is not a PNG picture", "Save the sketch as PNG.");
    auto picture = decode_picture(bytes, file, kMaxMapSide);
    if (!picture && picture.error().cause.contains("limit"))
        picture.error().advice = "A sketch has one pixel for each cell.";
    if (!picture) return fail(picture);
    Tiles tiles(picture->size());
    std::ranges::transform(picture->values(), tiles.values().begin(), [](Colour pixel) {
        const Colour seen = blend(rgba(255, 255, 255), pixel);
        const int brightness = 299 * red_of(seen) + 587 * green_of(seen) + 114 * blue_of(seen);
        return brightness < 128 * 1000 ? Tile::Concrete : Tile::Floor;
    });
    return tiles;
}

}  // namespace earshot
