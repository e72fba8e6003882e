// libFuzzer's entry points. EARSHOT_FUZZ_TARGET names the target; without it, the program lists them. The
// target's seeds are first written to the folder that EARSHOT_FUZZ_SEEDS names.

#include <fmt/core.h>

#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/targets/fuzz_target.h"

namespace earshot {
namespace {

FuzzTarget prepare_target() {
    const char* name = std::getenv("EARSHOT_FUZZ_TARGET");
    const char* folder = std::getenv("EARSHOT_FUZZ_SEEDS");
    for (const FuzzTarget& target : fuzz_targets()) {
        if (name == nullptr || target.name != name) continue;
        for (int index = 0; const std::string& seed : folder ? target.seeds() : FuzzSeeds())
            replace_file(Path(folder) / fmt::format("seed-{}", index++), seed).value();
        return target;
    }
    if (name) fmt::print(stderr, "There is no target named {}. These are the targets:\n", name);
    for (const FuzzTarget& target : fuzz_targets()) fmt::print(name ? stderr : stdout, "{}\n", target.name);
    std::exit(name ? 2 : 0);
}

const FuzzTarget& chosen_target() {
    static const FuzzTarget target = prepare_target();
    return target;
}

}  // namespace
}  // namespace earshot

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int*, char***) {
    earshot::chosen_target();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    earshot::chosen_target().read({reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
