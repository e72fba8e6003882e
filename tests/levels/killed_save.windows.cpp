#include <gtest/gtest.h>

#include "formats/files/data_folder.h"
#include "formats/platform/platform.h"
#include "formats/project/level_file.h"
#include "tests/levels/killed_save.h"
#include "tests/support/places.h"
#include "tests/support/system.h"
// Last, so that its macros reach none of those.
#include <windows.h>

namespace {

constexpr int kKilled = 42;
/// Above 0, the process dies at that many steps from now.
int steps_to_live = 0;

template <class Function>
Function* after_a_step(const char* name) {
    if (steps_to_live == 1) ::TerminateProcess(::GetCurrentProcess(), kKilled);
    if (steps_to_live > 0) --steps_to_live;
    return reinterpret_cast<Function*>(
        reinterpret_cast<void*>(::GetProcAddress(::GetModuleHandleW(L"kernel32.dll"), name)));
}

}  // namespace

// Calls go through these pointers, which take the place of the import library's.
auto* __imp_FlushFileBuffers =
    +[](HANDLE file) { return after_a_step<decltype(FlushFileBuffers)>("FlushFileBuffers")(file); };
auto* __imp_MoveFileExW = +[](const wchar_t* from, const wchar_t* to, DWORD flags) {
    return after_a_step<decltype(MoveFileExW)>("MoveFileExW")(from, to, flags);
};
auto* __imp_DeleteFileW =
    +[](const wchar_t* file) { return after_a_step<decltype(DeleteFileW)>("DeleteFileW")(file); };

namespace earshot {

/// The other process, since Windows has no fork.
TEST(KilledSave, DISABLED_Saves) {
    const Level level = read_level(std::getenv("EARSHOT_SAVE_FROM")).value().level;
    steps_to_live = std::stoi(std::getenv("EARSHOT_SAVE_STEPS"));
    EXPECT_TRUE(write_level(level, std::getenv("EARSHOT_SAVE_TO")));
    steps_to_live = 0;
}

bool killed_while_saving(const Level& level, const Path& file, int step) {
    const TempFolder folder;
    EXPECT_TRUE(write_level(level, folder / "level.earshot"));
    set_environment("EARSHOT_SAVE_FROM", (folder / "level.earshot").string());
    set_environment("EARSHOT_SAVE_TO", file.string());
    set_environment("EARSHOT_SAVE_STEPS", std::to_string(step));
    const int status = platform::run({program_path().string(), "--gtest_also_run_disabled_tests",
                                      "--gtest_filter=KilledSave.*"})
                           .value()
                           .status;
    EXPECT_TRUE(status == 0 || status == kKilled) << status;
    return status == kKilled;
}

}  // namespace earshot
