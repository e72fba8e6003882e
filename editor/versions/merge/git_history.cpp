#include "editor/versions/merge/git_history.h"

#include <iterator>
#include <sstream>

#include "formats/files/run_program.h"
#include "formats/platform/platform.h"

namespace earshot {
namespace {

using Commits = std::vector<std::string>;

/// The words that git prints; none if it fails.
std::vector<std::string> git_words(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"git", "--literal-pathspecs"});
    std::istringstream output(run_program(std::move(arguments)).value_or(""));
    return {std::istream_iterator<std::string>(output), {}};
}

std::string blob_of(const Path& copy) {
    const auto words = git_words({"hash-object", "--no-filters", "--", copy.string()});
    return words.empty() ? "" : words[0];
}

/// `git merge` names them in variables. A rebase or a cherry-pick does not.
Commits merged_heads() {
    constexpr std::string_view kPrefix = "GITHEAD_";
    Commits heads;
    for (const std::string& entry : platform::environment()) {
        const std::string name = entry.substr(0, entry.find('='));
        if (name.starts_with(kPrefix)) heads.emplace_back(name.substr(kPrefix.size()));
    }
    return heads;
}

/// The first of `likely` in which `home` is that copy, or else the latest commit that made it so.
std::string commit_of(const Path& home, const Path& copy, const Commits& likely) {
    const std::string blob = blob_of(copy);
    const auto first_holding = [&](const Commits& commits) {
        const auto found = std::ranges::find_if(commits, [&](const std::string& commit) {
            return git_words({"rev-parse", commit + ':' + home.generic_string()}) == Commits{blob};
        });
        return found == commits.end() ? "" : *found;
    };
    std::string commit = first_holding(likely);
    if (!commit.empty()) return commit;
    return first_holding(git_words({"log", "--all", "--reflog", "--full-history", "-m", "-s", "--format=%H",
                                    "--find-object=" + blob, "--", home.generic_string()}));
}

}  // namespace

bool is_git_copy(const Path& file) {
    return file.filename().string().starts_with(".merge_file_");
}

Path committed_path_of(const Path& copy) {
    const std::string files = run_program({"git", "ls-tree", "-r", "-z", "HEAD"}).value_or("");
    const std::string start = " blob " + blob_of(copy) + '\t';
    const std::size_t found = files.find(start);
    return found == std::string::npos ? Path() : Path(files.c_str() + found + start.size());
}

std::optional<ThreeTexts> texts_in_same_commits(const Path& home, const Path& base, const Sides<Path>& sides,
                                                const Path& other) {
    const Commits heads = merged_heads();
    const Sides<std::string> commits{commit_of(home, sides.ours, {"HEAD"}),
                                     commit_of(home, sides.theirs, heads)};
    const Commits bases = heads.empty() ? Commits{commits.theirs + '^'}
                                        : git_words({"merge-base", commits.ours, commits.theirs});

    ThreeTexts texts;
    for (const auto& [commit, text] :
         {std::pair(commit_of(home, base, bases), &texts.base), std::pair(commits.ours, &texts.sides.ours),
          std::pair(commits.theirs, &texts.sides.theirs)}) {
        auto held = run_program({"git", "cat-file", "blob", commit + ':' + other.generic_string()});
        if (commit.empty() || !held) return std::nullopt;
        *text = std::move(*held);
    }
    return texts;
}

}  // namespace earshot
