// What is particular to Windows: files that other programs hold open, drives, shares, case and devices.

#include <gmock/gmock.h>

#include <future>
#include <thread>

#include "formats/files/data_folder.h"
#include "formats/files/run_program.h"
#include "formats/files/user_folders.h"
#include "formats/game/game_level.h"
#include "formats/platform/platform.h"
#include "formats/platform/windows.h"
#include "formats/saving/file_history.h"
#include "tests/support/places.h"
// Last, so that its macros reach none of those.
#include <windows.h>

namespace earshot {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using HeldFile = std::unique_ptr<void, decltype(&CloseHandle)>;

HeldFile hold(const Path& file, DWORD sharing) {
    const HANDLE handle =
        ::CreateFileW(file.c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
    EXPECT_NE(handle, INVALID_HANDLE_VALUE);
    return {handle, CloseHandle};
}

std::vector<std::wstring> names_on_disk(const Path& folder) {
    std::vector<std::wstring> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder))
        names.push_back(entry.path().filename());
    std::ranges::sort(names);
    return names;
}

TEST(FileSystems, ASaveWaitsForAProgramThatHoldsTheFileForAMoment) {
    const TempFolder folder;
    for (const DWORD sharing : {0, FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE}) {
        const std::array<FileContent, 2> files{
            {{folder.write("map", "old map"), "new map"}, {folder.write("level", "old level"), "new level"}}};
        HeldFile held = hold(folder / "level", sharing);
        auto saving = std::async(std::launch::async, [&] { return replace_files(files); });
        EXPECT_EQ(saving.wait_for(300ms), std::future_status::timeout) << sharing;
        held.reset();
        EXPECT_TRUE(saving.get());
        EXPECT_EQ(read_file(folder / "map"), "new map");
        EXPECT_EQ(read_file(folder / "level"), "new level");
        EXPECT_THAT(names_on_disk(folder.path()), ElementsAre(L"level", L"map"));
    }
}

TEST(FileSystems, AFileThatStaysHeldFailsTheWholeSave) {
    const TempFolder folder;
    const std::array<FileContent, 2> files{
        {{folder.write("map", "old map"), "new map"}, {folder.write("level", "old level"), "new level"}}};
    const HeldFile held = hold(folder / "level", FILE_SHARE_READ);
    const Result<> saved = replace_files(files);
    ASSERT_FALSE(saved);
    EXPECT_EQ(describe(saved.error()),
              (folder / "level").string() +
                  ": cannot be written: another program has it open. Nothing was changed.");
    EXPECT_EQ(read_file(folder / "map"), "old map");
    EXPECT_EQ(read_file(folder / "level"), "old level");
    EXPECT_THAT(names_on_disk(folder.path()), ElementsAre(L"level", L"map"));
}

TEST(FileSystems, TwoSavesOfOneFileTakeTurns) {
    const TempFolder folder;
    const auto save_often = [&](char letter) {
        for (std::size_t size = 1000; size < 1040; ++size)
            EXPECT_TRUE(replace_file(folder / "a", std::string(size, letter)));
    };
    {
        const std::jthread other(save_often, 'x');
        save_often('y');
    }
    EXPECT_THAT(read_file(folder / "a").value(),
                testing::AnyOf(std::string(1039, 'x'), std::string(1039, 'y')));
    EXPECT_THAT(names_on_disk(folder.path()), ElementsAre(L"a"));
}

TEST(FileSystems, ASaveRefusesAReadOnlyFileAndKeepsAHiddenOneHidden) {
    const TempFolder folder;
    const Path file = folder.write("level", "old");
    ::SetFileAttributesW(file.c_str(), FILE_ATTRIBUTE_READONLY);
    EXPECT_THAT(replace_file(file, "new").error().cause, HasSubstr("Permission denied"));
    EXPECT_EQ(read_file(file), "old");
    ::SetFileAttributesW(file.c_str(), FILE_ATTRIBUTE_HIDDEN);
    ASSERT_TRUE(replace_file(file, "n"));
    EXPECT_EQ(read_file(file), "n");
    EXPECT_NE(::GetFileAttributesW(file.c_str()) & FILE_ATTRIBUTE_HIDDEN, 0);
}

TEST(WindowsPaths, AreUtf8InAnyScriptAndBytesStayAsTheyAre) {
    const TempFolder folder;
    const std::string bytes("a\r\nb\nc\x1A\0d", 9);
    ASSERT_TRUE(replace_file(folder / "Склеп 地下 🎮", bytes));
    EXPECT_THAT(names_on_disk(folder.path()), ElementsAre(L"Склеп 地下 🎮"));
    EXPECT_EQ(Path(L"Склеп 地下 🎮").string(), "Склеп 地下 🎮");
    EXPECT_EQ(read_file(folder / L"Склеп 地下 🎮"), bytes);
}

TEST(WindowsPaths, OneFileHasOneRealPathAndOneHistoryInAnyCase) {
    const TempFolder folder;
    const Path file = folder.write("Levels/Crypt.earshot", "old");
    const Path shouted = folder / "LEVELS/CRYPT.EARSHOT";
    EXPECT_EQ(real_path(shouted).native(), folder.path().native() + LR"(\Levels\Crypt.earshot)");
    EXPECT_EQ(real_path(folder / "levels/new/A").native(), folder.path().native() + LR"(\Levels\new\A)");
    const FileHistory history(folder / "state");
    ASSERT_TRUE(history.keep({&file, 1}));
    EXPECT_EQ(history.versions_of(shouted).size(), 1);
    ASSERT_TRUE(replace_file(shouted, "new"));
    EXPECT_THAT(names_on_disk(folder / "Levels"), ElementsAre(L"Crypt.earshot"));
}

TEST(WindowsPaths, KeepTheirDrivesAndSharesAndAreStoredWithSlashes) {
    EXPECT_EQ(absolute_path("q:/game/levels/../maps/").native(), LR"(Q:\game\maps)");
    EXPECT_EQ(absolute_path(R"(\\server\share\a\..\b)").native(), LR"(\\server\share\b)");
    EXPECT_EQ(assets_folder_of(R"(\\server\share\assets\levels\a.json)").native(),
              LR"(\\server\share\assets)");
    EXPECT_EQ(stored_path(R"(Q:\game\assets)", R"(Q:\drafts\mine)"), "../../game/assets");
    EXPECT_EQ(stored_path(R"(Q:\game\assets)", R"(R:\drafts)"), "Q:/game/assets");
    EXPECT_EQ(stored_path(R"(\\server\share\assets)", R"(R:\drafts)"), "//server/share/assets");
    EXPECT_EQ(platform::joined_path(R"(R:\drafts)", "//server/share/assets").native(),
              L"//server/share/assets");
}

TEST(WindowsPaths, NoNameLeadsOutOfItsFolderOrToADevice) {
    for (const char* name :
         {R"(\a.txt)", "/a.txt", "C:a.txt", R"(C:\a.txt)", R"(..\a.txt)", R"(\\server\a.txt)"})
        EXPECT_FALSE(is_safe_map_name(name)) << name;
    for (const char* name : {R"(a\b)", "ab:c", "what?", "dot.", "nul", "CON.earshot", "com1"})
        EXPECT_FALSE(is_file_name(name)) << name;
    for (const char* name : {"console", ".gitattributes", "Склеп 2.earshot"})
        EXPECT_TRUE(is_file_name(name)) << name;
    const TempFolder folder;
    for (const char* name : {"ab:c", "nul", "aux.earshot"})
        EXPECT_FALSE(replace_file(folder / name, "a")) << name;
    EXPECT_THAT(names_on_disk(folder.path()), ElementsAre());
}

TEST(WindowsPrograms, GetTheirWordsAsTheyWereGiven) {
    const std::vector<std::string> words{"git", "", "a b", R"(say "hi")", R"(C:\a b\)", R"(\"\\")", "Склеп"};
    int count = 0;
    wchar_t** parsed = ::CommandLineToArgvW(platform::command_line(words).c_str(), &count);
    std::vector<std::string> back;
    for (const wchar_t* word : std::span(parsed, count)) back.push_back(Path(word).string());
    ::LocalFree(parsed);
    EXPECT_EQ(back, words);
    EXPECT_THAT(run_program({program_path().string(), "--gtest_list_tests"}).value(),
                HasSubstr("WindowsPrograms."));
    EXPECT_THAT(run_program({"no such program"}).error().cause, HasSubstr("No such file"));
}

TEST(UserFolders, AreInTheUsersApplicationData) {
    const UserFolders folders = find_user_folders();
    EXPECT_EQ(folders.home, ::_wgetenv(L"USERPROFILE"));
    EXPECT_EQ(folders.config, Path(::_wgetenv(L"APPDATA")) / "Earshot");
    EXPECT_EQ(folders.state, Path(::_wgetenv(L"LOCALAPPDATA")) / "Earshot");
}

}  // namespace
}  // namespace earshot
