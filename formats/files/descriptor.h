#pragma once

#include <fcntl.h>
#include <unistd.h>

#include "formats/files/file_io.h"

namespace earshot {

/// An open file, for this folder's own use.
class Descriptor {
public:
    Descriptor(const Path& path, int flags, mode_t mode = 0666)
        : number_(::open(path.c_str(), flags | O_CLOEXEC, mode)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (is_open()) ::close(number_);
    }

    bool is_open() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

}  // namespace earshot
