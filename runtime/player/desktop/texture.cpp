#include "runtime/player/desktop/texture.h"

#include <glad/gl.h>

#include <algorithm>
#include <utility>

namespace earshot {
namespace {

/// Each pixel is the mean of four.
Picture halved(const Picture& picture) {
    constexpr Colour kLanes = 0x00FF00FF;
    const Cell last = picture.size() - Cell{1, 1};
    Picture half({std::max(1, picture.size().x / 2), std::max(1, picture.size().y / 2)});
    for_each_cell(half.bounds(), [&](Cell at) {
        const Cell from = at * 2;
        const Cell to{std::min(from.x + 1, last.x), std::min(from.y + 1, last.y)};
        const auto mean = [&](unsigned shift) {
            const auto part = [&](int x, int y) { return picture[{x, y}] >> shift & kLanes; };
            const Colour sum =
                part(from.x, from.y) + part(to.x, from.y) + part(from.x, to.y) + part(to.x, to.y);
            return ((sum + 0x00020002) >> 2U & kLanes) << shift;
        };
        half[at] = mean(0) | mean(8);
    });
    return half;
}

/// glGenerateMipmap has Mesa's software driver compile shaders at every start, which takes longer than all
/// the rest.
void upload_mipmaps(const Picture& picture, int level = 1) {
    if (picture.values().size() <= 1) return;
    const Picture half = halved(picture);
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, half.size().x, half.size().y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 half.values().data());
    upload_mipmaps(half, level + 1);
}

}  // namespace

Texture& Texture::operator=(Texture&& other) noexcept {
    swap(other);
    return *this;
}

Texture::~Texture() {
    if (framebuffer_ != 0) glDeleteFramebuffers(1, &framebuffer_);
    if (id_ != 0) glDeleteTextures(1, &id_);
}

void Texture::swap(Texture& other) noexcept {
    std::swap(filter_, other.filter_);
    std::swap(id_, other.id_);
    std::swap(framebuffer_, other.framebuffer_);
    std::swap(size_, other.size_);
}

void Texture::update(const Picture& picture) {
    update(picture, picture.bounds());
}

void Texture::update(const Picture& picture, CellRect changed) {
    if (id_ == 0) glGenTextures(1, &id_);
    glBindTexture(GL_TEXTURE_2D, id_);
    changed = intersection(changed, picture.bounds());
    if (picture.size() != size_) {
        size_ = picture.size();
        const int enlarged = filter_ == Filter::Linear ? GL_LINEAR : GL_NEAREST;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, enlarged);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        filter_ == Filter::Mipmapped ? GL_LINEAR_MIPMAP_LINEAR : enlarged);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size_.x, size_.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     picture.values().data());
    } else if (!changed.empty()) {
        glPixelStorei(GL_UNPACK_ROW_LENGTH, size_.x);
        glTexSubImage2D(GL_TEXTURE_2D, 0, changed.begin.x, changed.begin.y, changed.size().x,
                        changed.size().y, GL_RGBA, GL_UNSIGNED_BYTE, &picture[changed.begin]);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    }
    if (filter_ == Filter::Mipmapped) upload_mipmaps(picture);
}

void Texture::fill_window(Cell pixel_size) {
    if (framebuffer_ == 0) glGenFramebuffers(1, &framebuffer_);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, id_, 0);
    // A window's rows count from the bottom.
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, pixel_size.y, pixel_size.x, 0, GL_COLOR_BUFFER_BIT,
                      filter_ == Filter::Nearest ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

}  // namespace earshot
