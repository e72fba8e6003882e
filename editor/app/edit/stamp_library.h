#pragma once

#include <string>
#include <vector>

#include "formats/files/file_watch.h"
#include "formats/model/fragment.h"

namespace earshot {

struct Stamp {
    std::string name;
    Fragment fragment;
};

/// The user's stamps, one file each, for use in any level.
class StampLibrary {
public:
    explicit StampLibrary(Path folder);

    /// In name order. Files that are no stamps are skipped.
    const std::vector<Stamp>& stamps() const { return stamps_; }
    /// Reads the folder again if it has changed, and says whether it had.
    bool refresh();
    /// Never replaces a stamp.
    Result<> add(std::string_view name, const Fragment& fragment);
    Result<> remove(const std::string& name);

private:
    void read();

    Path folder_;
    FileWatch watch_;
    std::vector<Stamp> stamps_;
};

}  // namespace earshot
