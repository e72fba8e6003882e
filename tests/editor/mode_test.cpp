// Every way from one mode of the editor into another.

#include "formats/files/data_folder.h"
#include "runtime/replay/replay_file.h"
#include "tests/editor/editor_driver.h"

namespace earshot {
namespace {

class Modes : public EditorTest {
protected:
    struct Way {
        std::string name;
        std::function<void()> go;
        Mode to;
    };

    Modes() {
        home.write("game/levels/config.json", read_file(rules_path(builtin_pack_folder())).value());
        room.settings.name = "Room";
        write_level(room, level_file).value();
        project = plain_project(home / "game");
        editor.matches.host_settings = {std::string(kLoopback), 0};
        editor.matches.options.bots = 0;

        enter(Mode::Paused);
        replay_file =
            home.write("run.replay", encode_replay(editor.play.state()->recording().replay).value());
    }

    /// Starts again with a project page and two tabs, the second of which has a recording.
    void enter(Mode mode) {
        while (!dialogs.prompts().empty()) choose_default();
        dialogs.close();
        editor.matches.stop();
        while (workspace.tab_count() > 0) workspace.remove_tab(SharedTab(workspace.tabs().back()));
        workspace.set_project_page(project);
        for (int i = 0; i < 2; ++i) workspace.add_tab(room, project);
        run("play.start");
        wait(0.5);
        game_key(Key::Escape);

        switch (mode) {
        case Mode::Welcome: run("file.welcome"); break;
        case Mode::Project: run("project.page"); break;
        case Mode::Edit: break;
        case Mode::Play: run("play.start"); break;
        case Mode::Watch: run("play.simulate"); break;
        case Mode::Paused:
            run("play.start");
            wait(0.5);
            game_key(Key::Tab);
            break;
        case Mode::Match: run("match.start"); break;
        case Mode::MatchEdit: run("match.start"); game_key(Key::Tab);
        }
    }

    Way by_action(const char* id, Mode to) {
        return {id, [this, id] { run(id); }, to};
    }
    Way by_key(Key which, Mode to) {
        return {"key " + std::to_string(static_cast<int>(which)),
                [this, which] { captures_input(workspace.mode()) ? game_key(which) : key(which); }, to};
    }
    Way by_drop(const Path& path, Mode to) {
        return {"dropping " + path.string(), [this, path] { drop(path); }, to};
    }
    Way by_prompt(Mode to) {
        return {"a prompt", [this] { dialogs.ask({.title = "Anything"}); }, to};
    }
    Way by_losing_focus(Mode to) {
        const auto go = [this] {
            const InputEvent event{.kind = InputEvent::Kind::FocusLost};
            captures_input(workspace.mode()) ? game_input(event) : editor.handle_map_pointer(event, false);
        };
        return {"losing the focus", go, to};
    }

    /// Those, and the ways that lead out of every mode.
    void expect_ways(Mode from, std::vector<Way> ways) {
        ways.insert(ways.end(),
                    {by_action("file.welcome", Mode::Welcome), by_action("project.page", Mode::Project),
                     by_drop(home / "game", Mode::Project), by_action("file.next_tab", Mode::Edit),
                     by_drop(level_file, Mode::Edit), by_drop(replay_file, Mode::Watch),
                     by_drop(plain_folder, Mode::Welcome)});
        for (const Way& way : ways) {
            SCOPED_TRACE(way.name);
            enter(from);
            ASSERT_EQ(workspace.mode(), from);
            way.go();
            editor.update(now());
            EXPECT_EQ(workspace.mode(), way.to);
            EXPECT_EQ(workspace.has_tab(), way.to != Mode::Welcome && way.to != Mode::Project);
            EXPECT_EQ(editor.play.state() != nullptr, is_play(way.to));
            EXPECT_EQ(editor.matches.state() != nullptr, is_match(way.to));
        }
    }
    /// The same for a mode that has a level in front.
    void expect_ways_from_level(Mode from, std::vector<Way> ways) {
        ways.insert(ways.end(), {by_action("file.close", Mode::Edit), by_action("play.start", Mode::Play),
                                 by_action("match.host", Mode::MatchEdit)});
        if (!is_match(from)) ways.push_back(by_action("match.start", Mode::Match));
        expect_ways(from, std::move(ways));
    }

    Level room = sketch({"########", "#@.....#", "#......X", "########"});
    Path level_file = home / "game/levels/start.earshot";
    Path plain_folder = home.write("plain/notes.md", "").parent_path();
    Path replay_file;
    std::shared_ptr<ProjectSession> project;
};

TEST_F(Modes, FromTheWelcomeScreen) {
    const auto create = [this] { editor.campaign.create_level(room); };
    expect_ways(Mode::Welcome, {{"a new level", create, Mode::Edit},
                                by_action("project.close", Mode::Welcome),
                                by_key(Key::F5, Mode::Welcome)});
}

TEST_F(Modes, FromTheProjectPage) {
    const auto open_card = [this] {
        workspace.project_page()->select_file(level_file);
        key(Key::Enter);
    };
    const auto close_last = [this] {
        while (workspace.tab_count() > 0) editor.close_tab(SharedTab(workspace.tabs().back()));
        EXPECT_EQ(workspace.mode(), Mode::Project);
        run("file.close");
    };
    expect_ways(Mode::Project, {{"opening a level", open_card, Mode::Edit},
                                {"closing it last", close_last, Mode::Welcome},
                                by_action("file.close", Mode::Edit),
                                by_key(Key::F5, Mode::Project)});
}

TEST_F(Modes, FromEditing) {
    const auto close_tabs = [this] {
        for (int i = 0; i < 2; ++i) run("file.close");
    };
    const auto close_all = [&] {
        run("project.close");
        close_tabs();
    };
    const auto play_here = [this] {
        move({3.5, 1.5});
        run("play.here");
    };
    expect_ways_from_level(Mode::Edit, {{"closing each tab", close_tabs, Mode::Project},
                                        {"closing everything", close_all, Mode::Welcome},
                                        {"playing from the pointer", play_here, Mode::Play},
                                        by_action("play.simulate", Mode::Watch),
                                        by_action("play.review", Mode::Paused),
                                        by_action("play.rerun", Mode::Paused),
                                        by_key(Key::Escape, Mode::Edit)});
}

TEST_F(Modes, FromPlay) {
    expect_ways_from_level(Mode::Play, {by_key(Key::Escape, Mode::Edit), by_key(Key::Tab, Mode::Paused),
                                        by_key(Key::F6, Mode::Paused), by_key(Key::Comma, Mode::Paused),
                                        by_key(Key::F10, Mode::Paused), by_losing_focus(Mode::Paused),
                                        by_prompt(Mode::Paused), by_action("file.quit", Mode::Edit)});
}

TEST_F(Modes, FromWatching) {
    const auto watch_to_end = [this] {
        drop(replay_file);
        wait(2);
    };
    expect_ways_from_level(Mode::Watch, {{"the end of a recording", watch_to_end, Mode::Paused},
                                         by_key(Key::Escape, Mode::Edit),
                                         by_action("play.stop", Mode::Edit),
                                         by_key(Key::Tab, Mode::Play),
                                         by_key(Key::F6, Mode::Paused),
                                         by_action("play.simulate", Mode::Paused),
                                         by_action("play.restart", Mode::Watch),
                                         by_losing_focus(Mode::Paused),
                                         by_prompt(Mode::Paused)});
}

TEST_F(Modes, TheHistoryLeavesTheLevelAloneWhilePlayRuns) {
    enter(Mode::Edit);
    editing.edit("Paint", [](Transaction& edit) { edit.set_tile({0, 0}, Tile::Moss); });
    run("play.simulate");
    editing.go_to_step(0);
    EXPECT_EQ(level().tiles[Cell()], Tile::Moss);
    run("play.pause");
    editing.go_to_step(0);
    EXPECT_EQ(level().tiles, room.tiles);
}

TEST_F(Modes, FromAPause) {
    const auto play_back = [this] {
        run("play.to_start");
        run("play.pause");
    };
    expect_ways_from_level(Mode::Paused, {{"playing back", play_back, Mode::Watch},
                                          by_key(Key::Escape, Mode::Edit),
                                          by_action("play.stop", Mode::Edit),
                                          by_key(Key::Tab, Mode::Play),
                                          by_key(Key::F6, Mode::Play),
                                          by_action("play.restart", Mode::Play),
                                          by_action("play.simulate", Mode::Watch),
                                          by_action("play.step", Mode::Paused)});
}

TEST_F(Modes, FromAMatch) {
    expect_ways_from_level(Mode::Match, {by_key(Key::Escape, Mode::Edit), by_key(Key::Tab, Mode::MatchEdit),
                                         by_losing_focus(Mode::MatchEdit), by_prompt(Mode::MatchEdit)});
}

TEST_F(Modes, FromEditingBesideAMatch) {
    expect_ways_from_level(
        Mode::MatchEdit,
        {by_key(Key::Escape, Mode::Edit), by_action("match.stop", Mode::Edit), by_key(Key::Tab, Mode::Match),
         by_action("play.simulate", Mode::Watch), by_action("play.review", Mode::Paused)});
}

TEST_F(Modes, AHostedMatchRunsOnOutOfSightAndComesBackWithItsLevel) {
    for (const auto& [away, back] :
         {std::pair{"file.next_tab", "file.next_tab"}, {"play.start", "play.stop"}}) {
        enter(Mode::Edit);
        run("match.host");
        run(away);
        wait(0.5);
        EXPECT_FALSE(is_match(workspace.mode())) << away;
        EXPECT_NE(editor.matches.state(), nullptr) << away;
        run(back);
        EXPECT_EQ(workspace.mode(), Mode::MatchEdit) << away;
    }
}

TEST_F(Modes, ADialogAboutALevelClosesWhenANewProjectComesToTheFront) {
    enter(Mode::Edit);
    editor.content.create_project(home / "new");
    run("play.options");
    ASSERT_EQ(dialogs.dialog(), Dialog::PlayOptions);
    wait_for_jobs();
    EXPECT_EQ(workspace.mode(), Mode::Project);
    EXPECT_FALSE(dialogs.is_open());
}

}  // namespace
}  // namespace earshot
