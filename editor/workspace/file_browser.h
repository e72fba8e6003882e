#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/files/file_io.h"
#include "formats/model/level.h"

namespace earshot {

/// Picks a level to open, a name to save under, or a folder and name to export to.
class FileBrowser {
public:
    enum class Purpose : std::uint8_t { Open, Save, Export, Tiled, Replay, Web };

    struct Entry {
        std::string name;
        bool is_folder = false;
    };

    /// What is opened or saved, when that is not a level.
    struct OtherFiles {
        std::string title;
        std::string hint;
        std::vector<std::string> endings;  ///< In lower case. A name that is saved gets the first.
        bool or_folder = false;            ///< With no file picked, the folder is opened.
        std::string verb;                  ///< On its button, if not the usual one.
    };

    /// Picks a folder alone, which need not exist yet.
    static FileBrowser for_folder(std::string title, std::string hint, std::string verb, const Path& folder,
                                  Path home, std::function<void(const Path&)> chosen);

    /// To export, `chosen` gets the folder with the level's name under it.
    FileBrowser(Purpose purpose, const Path& folder, std::string name, Path home,
                std::function<void(const Path&)> chosen);

    /// A name in the folder, or a whole path; `~` is the home folder. To export, the folder itself.
    std::string typed;
    /// To export: what the level is to be called there. To save: the name that was proposed.
    std::string level_name;
    /// Empty when the purpose says it all.
    std::string title;

    Purpose purpose() const { return purpose_; }
    bool picks_folder() const { return purpose_ == Purpose::Export || purpose_ == Purpose::Web; }
    const Path& folder() const { return folder_; }
    /// Folders first. While opening, only those that match what is typed.
    std::vector<Entry> entries() const;
    /// Why the last thing asked for could not be done.
    const std::string& complaint() const { return complaint_; }

    /// For Open or Save.
    void pick_other(OtherFiles files);
    const std::optional<OtherFiles>& other() const { return other_; }

    void go_to(const Path& folder);
    /// Makes it in the present folder, and goes into it. False, with a complaint, if it cannot.
    bool make_new_folder(std::string_view name);
    void select(const Entry& entry);
    /// Goes into the folder that is typed, or else gives the call to make now that a file is picked.
    std::function<void()> accept();
    /// The level that is typed or selected, read once; null if it is not a file.
    const Result<Level>* preview();

private:
    Path typed_path() const;
    /// What a name to write under still needs; empty if it has it.
    std::string missing_ending(const Path& path) const;
    bool lists(const Path& file) const;

    Purpose purpose_;
    std::optional<OtherFiles> other_;
    Path folder_;
    Path home_;
    std::function<void(const Path&)> chosen_;
    std::vector<Entry> entries_;
    std::string selected_;
    std::string complaint_;
    Path previewed_;
    std::optional<Result<Level>> preview_;
};

}  // namespace earshot
