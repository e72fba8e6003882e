#include <gtest/gtest.h>

#include <algorithm>

#include "tests/fuzz/targets/fuzz_target.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

TEST(FuzzTargets, TakeTheirSeeds) {
    for (const FuzzTarget& target : fuzz_targets()) {
        const FuzzSeeds seeds = target.seeds();
        EXPECT_FALSE(seeds.empty()) << target.name;
        for (const std::string& seed : seeds) EXPECT_TRUE(target.read(seed)) << target.name;
    }
}

TEST(FuzzTargets, SurviveEveryKeptFinding) {
    const std::vector<FuzzTarget> targets = fuzz_targets();
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(source_folder() / "tests/fuzz/findings")) {
        if (entry.is_directory()) continue;
        const std::string name = entry.path().parent_path().filename().string();
        const auto target = std::ranges::find(targets, name, &FuzzTarget::name);
        ASSERT_NE(target, targets.end()) << entry.path() << " belongs to no target";
        EXPECT_NO_THROW(target->read(read_file(entry.path()).value())) << entry.path();
    }
}

}  // namespace
}  // namespace earshot
