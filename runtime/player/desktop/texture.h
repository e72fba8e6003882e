#pragma once

#include <cstdint>

#include "formats/model/picture.h"

namespace earshot {

enum class Filter : std::uint8_t {
    Nearest,
    Linear,
    Mipmapped,  ///< Smooth when shrunk, sharp pixels when enlarged.
};

/// A Picture on the graphics card. It must end before the Window does.
class Texture {
public:
    /// Makes no OpenGL call until the first `update`.
    explicit Texture(Filter filter = Filter::Nearest) : filter_(filter) {}
    Texture(const Picture& picture, Filter filter) : filter_(filter) { update(picture); }
    Texture(Texture&& other) noexcept { swap(other); }
    Texture& operator=(Texture&& other) noexcept;
    ~Texture();

    /// The picture may differ in size from the last.
    void update(const Picture& picture);
    /// Sends only the part that changed, if the size is the same.
    void update(const Picture& picture, CellRect changed);
    /// Stretches it over a window of that many pixels, ignoring alpha.
    void fill_window(Cell pixel_size);

    /// OpenGL's name for it; 0 until the first `update`.
    unsigned id() const { return id_; }
    Cell size() const { return size_; }

private:
    void swap(Texture& other) noexcept;

    Filter filter_ = Filter::Nearest;
    unsigned id_ = 0;
    unsigned framebuffer_ = 0;
    Cell size_;
};

}  // namespace earshot
