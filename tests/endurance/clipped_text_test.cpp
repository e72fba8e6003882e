// Every mode, panel and dialog, searched for text that does not fit.

#include <fmt/format.h>

#include "editor/ui/dialogs.h"
#include "formats/files/data_folder.h"
#include "tests/editor/made_up_suggestions.h"
#include "tests/endurance/layout_fixture.h"

namespace earshot {
namespace {

/// A project with a level and an arena, both played by bots, that it takes through every mode.
class EveryMode : public Layout {
protected:
    EveryMode() {
        Json config = parse_json(read_file(rules_path(builtin_pack_folder())).value(), "").value().root;
        config.erase("campaign");
        config.set("levels", Json::array({Json::string("yard.json"), Json::string("lost.json")}));
        config.set("arenas", Json::array({Json::string("pit.json")}));
        home.write("game/levels/config.json", print_json(config));
        home.write("game/maps/.keep", "");
        std::filesystem::copy(source_folder() / "tests/tiled/fixtures", home.path(),
                              std::filesystem::copy_options::recursive);
        workspace.set_project_page(plain_project(home / "game"));
        editor.matches.options.settings.seconds = 5;
        editor.matches.options.bots = 1;
        pit = add_level("pit", sketch({"########", "#@..m.+#", "#+.##.+#", "########"}));
        pit->arena.matches = 1;
        run_bots();
        yard = add_level("yard", layout_yard());
        editing.edit("Restore the version of 2026-12-30 23:58:58",
                     [](Transaction& edit) { edit.set_tile({0, 0}, Tile::Brick); });
        run("file.save");
        yard->playtests.runs = 2;
        yard->problem_list.shows_style_hints = true;
        run_bots();
        show_made_up_suggestions(editor);
        editor.open(home / "cave.tmx").value();
        imported = workspace.shared_tab();
        dialogs.close();
    }

    SharedTab add_level(const std::string& name, Level level) {
        const Path file = home / fmt::format("game/levels/{}.json", name);
        level.settings.map_file = name + ".txt";
        write_level(level, file).value();
        editor.open(file).value();
        editor.refresh();
        return workspace.shared_tab();
    }
    void run_bots() {
        wait_for_jobs();
        run("playtest.run");
        wait_for_jobs();
    }

    /// False for a number that is no Mode. A new mode does not compile until it has its case.
    bool enter(Mode mode) {
        if (is_match(workspace.mode())) run("match.stop");
        workspace.show_tab(is_match(mode) ? pit : yard);
        switch (mode) {
        case Mode::Welcome: workspace.show_welcome(); return true;
        case Mode::Project:
            editor.open(home / "game").value();
            wait_for_jobs();
            workspace.project_page()->playtest_runs = 1;
            if (workspace.project_page()->playtest() == nullptr) run("playtest.campaign");
            wait_for_jobs();
            workspace.project_page()->select(CampaignPlace{{CampaignSection::Kind::Chapter}, 0});
            return true;
        case Mode::Edit: run("edit.select_all"); return true;
        case Mode::Play: run("play.start"); return true;
        case Mode::Watch: editor.playtests.watch_run(0); return true;
        case Mode::Paused:
            editor.playtests.watch_run(0);
            run("play.to_end");
            wait_until([&] { return editor.play.state()->now() == editor.play.state()->playhead(); });
            editor.play.ask_about(level().enemies().front().id.serial);
            return true;
        case Mode::Match:
        case Mode::MatchEdit:
            run("match.start");
            wait(0.5);
            if (mode == Mode::MatchEdit) game_key(Key::Tab);
            return true;
        }
        return false;
    }

    /// What is seen for the first time is scrolled to its end.
    void check(const std::string& what, int frames = 2) {
        screen->lay_out(frames);
        const bool is_new = scrolled.insert(what).second;
        for (bool more = true; more;) {
            for (const std::string& fault : screen->faults())
                faults.emplace(fault, fmt::format("{}, {}", scene, what));
            more = is_new && ScreenReader::turn_page();
            if (more) screen->lay_out(1);
        }
    }

    void check_panels() {
        const PanelNeed met = workspace.panel_need_met();
        for (std::size_t tab_index = 0;; ++tab_index) {
            std::string shown;
            for (std::size_t place = 0; place < kPanelPlaceNames.size(); ++place) {
                const auto tabs = workspace.layout().tabs_at(static_cast<PanelPlace>(place), met);
                if (tab_index >= tabs.size()) continue;
                workspace.layout().bring_to_front(tabs[tab_index]->id);
                panels_seen.insert(tabs[tab_index]->id);
                shown += fmt::format("{} ", tabs[tab_index]->id);
            }
            if (shown.empty()) break;
            check(fmt::format("{}of {}", shown, tab().name()));
        }
        workspace.layout().reset();
    }

    /// All that an action of this mode opens. File browsers and prompts are the same in every mode.
    void check_dialogs() {
        const Mode mode = workspace.mode();
        for (const Action& action : editor.actions.rows()) {
            if ((!action.label.ends_with("…") && action.id != "help.keys") || asked.contains(action.id) ||
                !editor.perform(action))
                continue;
            if (dialogs.is_open() && dialogs.dialog() == Dialog::None) asked.insert(action.id);
            dialogs_seen.insert(dialogs.dialog());
            screen->lay_out(2);
            wait_for_jobs();
            check(action.id, 1);
            while (!dialogs.prompts().empty()) dialogs.answer(dialogs.prompts().front().choices.size() - 1);
            dialogs.close();
            if (workspace.mode() != mode) enter(mode);
        }
    }

    void check_names_and_prefabs() {
        workspace.layout().bring_to_front("inspector");
        document().select({.entities = {level().enemies().front().id}});
        run("edit.name");
        dialogs_seen.insert(dialogs.dialog());
        check("naming", 3);
        dialogs.close();
        ASSERT_TRUE(editor.prefabs.make_from_selection("guard post"));
        check("an instance");
        document().undo();
        ASSERT_TRUE(tab().prefabs.remove_prefab("guard post"));
    }

    void check_playtest_pages() {
        workspace.layout().bring_to_front(kPlaytestPanel);
        tab().playtests.live.max_runs = 1;
        tab().playtests.live.on = true;
        wait_until([this] { return tab().playtests.live.count().runs > 0; });
        for (const PlaytestPage page : kPlaytestPages) {
            tab().playtests.page = page;
            check(fmt::format("playtest page {}", static_cast<int>(page)));
        }
        tab().playtests.page = PlaytestPage::Summary;
        tab().playtests.live.on = false;
    }

    /// What the panels and the bar above the map show of each tool, overlay and kind of tuning.
    void check_editing() {
        for (const Action& action : editor.actions.rows()) {
            if (action.menu == "Tools" && action.checked && editor.perform(action)) check(action.id, 1);
        }
        run("tool.select");
        run("view.edit_3d");
        check("3D");
        run("view.edit_3d");
        for (std::size_t kind = 0; kind < kContentHeadings.size(); ++kind) {
            editor.content.show({static_cast<ContentKind>(kind)});
            check(kContentHeadings[kind], kind == 0 ? 3 : 2);
        }
        dialogs.close();
        for (const ModeInfo& mode : overlay_modes()) {
            tab().overlays.show(mode.mode);
            check(std::string(mode.label), 1);
            tab().overlays.toggle(mode.overlay);
        }
        run("project.tuning");
        editor.tuning.question.target =
            static_cast<std::size_t>(index_named(tab().rules().enemies, "minigun_zombie"));
        using enum TuningSubject::Kind;
        for (const TuningSubject::Kind kind : {Weapon, Enemy, Pickup, Difficulty}) {
            editor.tuning.question.subject = {kind, 0};
            check(fmt::format("tuning {}", static_cast<int>(kind)));
        }
        check_playtest_pages();
        check_names_and_prefabs();
        editor.tuning.question = {};
        for (const SharedTab& other : {pit, imported}) {
            workspace.show_tab(other);
            wait_for_jobs();
            check_panels();
        }
        run("file.import_report");
        dialogs_seen.insert(dialogs.dialog());
        check("import", 3);
        dialogs.close();
    }

    void check_rerun() {
        editing.edit("Paint", [](Transaction& edit) { edit.set_tile({4, 2}, Tile::Brick); });
        check("an edit while paused");
        run("play.rerun");
        wait_until([&] { return editor.play.state()->comparison.has_value(); });
        check("a rerun");
        document().undo();
    }

    /// The left is the narrowest place to which a panel can be moved.
    void check_panels_on_the_left() {
        for (const PanelName& panel : kPanelNames) {
            if (panel.need != workspace.panel_need_met()) continue;
            workspace.layout().move(panel.id, PanelPlace::UpperLeft);
            check(fmt::format("{} on the left", panel.id));
            workspace.layout().reset();
        }
    }

    void check_every_mode(Monitor monitor) {
        use(monitor);
        scrolled.clear();
        asked.clear();
        for (int number = 0; enter(static_cast<Mode>(number)); ++number) {
            const auto mode = static_cast<Mode>(number);
            ASSERT_EQ(workspace.mode(), mode);
            scene = fmt::format("{} by {}, mode {}", monitor.size.x, monitor.size.y, number);
            wait_for_jobs();
            workspace.has_tab() ? check_panels() : check(scene);
            if (workspace.has_tab() && monitor.size == kSmallMonitor.size) check_panels_on_the_left();
            if (!captures_input(mode)) check_dialogs();
            if (mode == Mode::Edit) check_editing();
            if (mode == Mode::Paused) check_rerun();
        }
    }

    SharedTab yard;
    SharedTab pit;
    SharedTab imported;
    std::string scene;
    std::map<std::string, std::string> faults;  ///< With where each was first seen.
    std::set<std::string> scrolled;
    std::set<std::string> asked;
    std::set<std::string_view> panels_seen;
    std::set<Dialog> dialogs_seen;
};

TEST_F(EveryMode, HasNoClippedTextAtAnySize) {
    for (const Monitor monitor : {kSmallMonitor, kMiddleMonitor, kLargeMonitor}) check_every_mode(monitor);
    for (const auto& [fault, where] : faults) ADD_FAILURE() << where << ": " << fault;
    for (const PanelName& panel : kPanelNames)
        EXPECT_TRUE(panels_seen.contains(panel.id)) << "no mode shows the panel " << panel.id;
    for (std::size_t number = 1; number < dialog_count(); ++number)
        EXPECT_TRUE(dialogs_seen.contains(static_cast<Dialog>(number)))
            << "nothing here opens Dialog " << number;
}

}  // namespace
}  // namespace earshot
