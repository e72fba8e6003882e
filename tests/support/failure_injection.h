#pragma once

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

// Conditions under which writes fail. Each lasts to the end of its scope.

namespace earshot {

/// No file can grow past that many bytes.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) {
        std::signal(SIGXFSZ, SIG_IGN);
        ::getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &limit);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { ::setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

/// Permissions bind the test even when it runs as root.
class OrdinaryUser {
public:
    OrdinaryUser() {
        constexpr uid_t kNobody = 65534;
        if (was_root_ && ::setresuid(kNobody, kNobody, 0) != 0)
            throw std::runtime_error("cannot stop being root");
    }
    OrdinaryUser(const OrdinaryUser&) = delete;
    OrdinaryUser& operator=(const OrdinaryUser&) = delete;
    ~OrdinaryUser() {
        if (was_root_ && ::setresuid(0, 0, 0) != 0) std::abort();
    }

private:
    bool was_root_ = ::geteuid() == 0;
};

}  // namespace earshot
