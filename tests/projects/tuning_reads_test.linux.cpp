#include <sys/inotify.h>
#include <unistd.h>

#include <cstring>

#include "tests/projects/project_editing.h"

namespace earshot {
namespace {

using testing::Contains;
using testing::Field;
using testing::IsEmpty;

/// Hears from the kernel of each file that any thread opens in some folders.
class OpenWatcher {
public:
    explicit OpenWatcher(const std::vector<Path>& folders) {
        for (const Path& folder : folders)
            EXPECT_GE(::inotify_add_watch(events_, folder.c_str(), IN_OPEN), 0);
    }
    OpenWatcher(const OpenWatcher&) = delete;
    OpenWatcher& operator=(const OpenWatcher&) = delete;
    ~OpenWatcher() { ::close(events_); }

    /// Since the last call. A folder that was listed has an empty name.
    std::vector<std::string> opened() const {
        std::string bytes(std::size_t{1} << 16U, '\0');
        bytes.resize(std::max<ssize_t>(::read(events_, bytes.data(), bytes.size()), 0));
        std::vector<std::string> names;
        for (std::size_t at = 0; at < bytes.size();) {
            inotify_event event{};
            std::memcpy(&event, &bytes[at], sizeof event);
            names.emplace_back(event.len == 0 ? "" : &bytes[at + sizeof event]);
            at += sizeof event + event.len;
        }
        return names;
    }

private:
    int events_ = ::inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
};

TEST_F(ProjectEditing, ATuningDragReadsNoneOfTheCampaignsFiles) {
    show_page();
    wait_for_jobs();
    open_level("three");
    run("project.tuning");
    wait(1);
    wait_for_jobs();

    const OpenWatcher watcher({game.assets / "levels", game.assets / "maps"});
    editor.tuning.question.subject = {TuningSubject::Kind::Enemy, 0};
    for (const double value : {100.0, 1000.0, 5000.0}) {
        editor.tuning.set_value({.key = "health"}, Json::real(value));
        wait(1);
        wait_for_jobs();
    }
    editing.end_field();
    wait(1);
    wait_for_jobs();
    EXPECT_THAT(tab().checks.problems(), Contains(Field(&Problem::rule, "low-ammo")));
    EXPECT_THAT(watcher.opened(), IsEmpty());

    // What the player brings depends on the order of the levels, so this edit has to read them.
    editing.edit_rules("Reverse", [](Rules& rules) {
        std::ranges::reverse(rules.campaign.chapters[0].levels);
        return Result<>();
    });
    wait_for_jobs();
    EXPECT_THAT(watcher.opened(), Contains("one.json"));
}

}  // namespace
}  // namespace earshot
