#pragma once

#include <cstdint>
#include <string>

// What tests need of the operating system. system.posix.cpp and system.windows.cpp define it.

namespace earshot {

void set_environment(const std::string& name, const std::string& value);

/// To the end of its scope, no file can grow past that many bytes.
class FullDisk {
public:
    explicit FullDisk(std::uint64_t bytes) : before_(limit_file_size(bytes)) {}
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { limit_file_size(before_); }

private:
    /// Gives the limit that held before.
    static std::uint64_t limit_file_size(std::uint64_t bytes);

    std::uint64_t before_;
};

}  // namespace earshot
