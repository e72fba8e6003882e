#pragma once

#include "editor/versions/merge/conflict.h"
#include "formats/model/fragment.h"
#include "formats/model/rules.h"

namespace earshot {

struct MergedPrefab {
    Fragment fragment;  ///< In a conflict it has ours, or the thing that one side deleted, as a level does.
    Sides<Fragment> resolved;              ///< With every conflict decided for that side.
    std::vector<MergeConflict> conflicts;  ///< Their places count from the prefab's origin.
};

/// Cell by cell and thing by thing, with the three origins in one place.
MergedPrefab merge_prefabs(const Fragment& base, const Sides<Fragment>& sides, const Rules& rules);

}  // namespace earshot
