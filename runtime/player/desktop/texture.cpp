#include "runtime/player/desktop/texture.h"

#include <glad/gl.h>

#include <utility>

namespace earshot {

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
    if (filter_ == Filter::Mipmapped) glGenerateMipmap(GL_TEXTURE_2D);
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
