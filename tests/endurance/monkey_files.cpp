// What the monkey does with files, tabs and questions.

#include <fmt/core.h>

#include "editor/publish/game_export.h"
#include "editor/tools/level_templates.h"
#include "editor/tools/map_edits.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/project_flows.h"
#include "editor/workspace/tiled_flows.h"
#include "formats/files/data_folder.h"
#include "formats/project/project_folder.h"
#include "tests/endurance/monkey.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

constexpr std::size_t kMostMonkeyTabs = 5;
constexpr auto kMonkeyFiles = std::to_array<std::string_view>(
    {"yard.earshot", "уровень 1.earshot", "yard.tmj", "yard.tmx", "cave.tmx", "game/levels/yard.json",
     "game/levels/pit.json", "game/maps/yard.txt", "broken.earshot", "a.replay"});

Level monkey_yard() {
    return sketch({"############", "#@..#..e..g#", "#.m.D......#", "#...#..d.l.#", "##G####v####",
                   "#.a..##.####", "X..e.##.####", "############"});
}

}  // namespace

void Monkey::lay_out_files() {
    std::filesystem::remove_all(home_.path());
    std::filesystem::copy(source_folder() / "tests/tiled/fixtures", home_.path());
    std::filesystem::copy(source_folder() / "tests/levels/fixtures/version1.earshot",
                          home_ / kMonkeyFiles[1]);
    home_.write("broken.earshot", "{\"earshot\": 1,");
    for (const char* name : {"yard.earshot", "yard.tmj", "yard.tmx"})
        write_level(monkey_yard(), home_ / name).value();

    Json config = parse_json(read_file(rules_path(builtin_pack_folder())).value(), "").value().root;
    config.erase("campaign");
    config.set("levels", Json::array({Json::string("yard.json")}));
    config.set("arenas", Json::array({Json::string("pit.json")}));
    home_.write("game/levels/config.json", print_json(config));
    home_.write("game/maps/.keep", "");
    for (auto [name, level] : {std::pair{"yard", monkey_yard()},
                               {"pit", sketch({"########", "#@..m.+#", "#+.##.+#", "########"})}}) {
        level.settings.map_file = fmt::format("{}.txt", name);
        write_level(level, home_ / fmt::format("game/levels/{}.json", name)).value();
    }
}

Path Monkey::any_file() {
    return home_ / any_of(kMonkeyFiles);
}

void Monkey::use_tabs() {
    Workspace& workspace = *workspace_;
    if (workspace.tabs.size() > kMostMonkeyTabs) {
        say("close a tab");
        close_tab(workspace, any_of(workspace.tabs));
    } else if (!workspace.tabs.empty() && one_in(2)) {
        say("click a tab");
        bring_to_front(workspace, any_of(workspace.tabs));
    } else if (!workspace.lost_work.empty() && one_in(4)) {
        say("discard lost work");
        discard_lost_work(workspace);
    } else {
        const std::array paths{(one_in(5) ? home_ / "game" : any_file()).string()};
        say("drop " + paths.front());
        open_dropped(workspace, paths);
    }
}

void Monkey::meddle_with_disk() {
    if (!workspace_->tab) return;
    const Tab& tab = *workspace_->tab;
    const Path file = one_in(4) && !tab.last_export.empty() ? tab.last_export
                      : one_in(5)                           ? any_file()
                                                            : tab.file;
    const auto loaded = read_level(file);
    if (!is_level_file(file) || (loaded && loaded->import) || file.filename() == "cave.tmx") return;
    const int harm = below(8);
    const std::string word = texts_.new_word();
    say(fmt::format("another program changes {} ({}, {})", file.string(), harm, word));
    // The files that every run starts with stay usable.
    const bool expendable =
        std::ranges::count(kMonkeyFiles, file.lexically_relative(home_.path()).string()) == 0;
    const std::string text = read_file(file).value_or("");
    if (harm == 0 && expendable) {
        std::filesystem::remove(file);
    } else if (harm <= 2 && expendable) {
        replace_file(file, fmt::format("<<<<<<< {}\n{}", word, text)).value();
    } else if (harm == 3 && text.starts_with('{') && !is_tiled_file(file)) {
        replace_file(file, fmt::format("// {}\n{}", word, text)).value();
    } else {
        Level level = loaded && one_in(2) ? loaded->level : monkey_yard();
        level.settings.name = word;
        level.settings.map_file = file.stem().string() + ".txt";
        write_level(level, file).value();
    }
    texts_.look_afresh();
}

void Monkey::write_and_save() {
    const std::string word = texts_.new_word();
    say("type " + word);
    change_settings(*workspace_, "Briefing", [&](LevelSettings& settings) { settings.briefing = word; });
    finish_gestures(*workspace_);
    if (!one_in(3)) perform(*workspace_, action(one_in(4) ? "file.export" : "file.save"));
}

void Monkey::stop_by_signal() {
    say("SIGTERM");
    flush_recovery_copies(*workspace_).value();
    for (const auto& tab : workspace_->tabs) {
        if (tab->document.modified()) insist(texts_.expect_stored(tab->level().settings.briefing));
    }
}

void Monkey::answer_question() {
    Workspace& workspace = *workspace_;
    if (!workspace.prompts.empty()) {
        const Prompt& prompt = workspace.prompts.front();
        for (const std::size_t by_key : {prompt.default_choice(), prompt.choices.size() - 1}) {
            for (const char* harm : {"Replace", "Discard", "Delete", "Don't", "Reload", "Disconnect"}) {
                if (prompt.choices.at(by_key).label.starts_with(harm))
                    insist(fmt::format("Enter or Esc answers \"{}\" with {}", prompt.title, harm));
            }
        }
        const int choice = below(prompt.choices.size());
        say(fmt::format("{} {}: {}", prompt.title, prompt.text, prompt.choices[choice].label));
        answer(workspace, choice);
    } else if (workspace.browser) {
        use_browser();
    } else {
        use_dialog();
    }
}

void Monkey::use_browser() {
    FileBrowser& browser = *workspace_->browser;
    browser.go_to(home_.path());
    switch (browser.purpose()) {
    case FileBrowser::Purpose::Open:
        browser.typed = browser.other() && one_in(2) ? home_ / "game" : any_file();
        break;
    case FileBrowser::Purpose::Save:
    case FileBrowser::Purpose::Replay:
    case FileBrowser::Purpose::Tiled:
        browser.typed = any_of(std::array{"a", "b c.tmx", "nowhere/d", "game/levels/e"});
        break;
    default:
        browser.typed = home_ / any_of(std::array{"game", "exported", "site"});
        browser.level_name = any_of(std::array{"yard", "new one", "config", ""});
    }
    say(fmt::format("browse to {} {}", browser.typed, browser.level_name));
    browser.preview();
    const std::function<void()> next = one_in(8) ? nullptr : browser.accept();
    workspace_->browser.reset();
    if (next) next();
}

void Monkey::use_dialog() {
    Workspace& workspace = *workspace_;
    const Dialog dialog = std::exchange(workspace.dialog, Dialog::None);
    const Cell size{below(22), below(22)};
    say(fmt::format("dialog {}, {} by {}", static_cast<int>(dialog), size.x, size.y));
    if (dialog == Dialog::NewLevel) {
        (shows_project(workspace) ? create_in_project : open_new)(
            workspace, level_from(any_of(level_templates()), size, "NEW"));
    } else if (dialog == Dialog::Resize) {
        const Cell anchor{below(3) - 1, below(3) - 1};
        reframe(workspace, "Resize", anchored_frame(workspace.tab->level().tiles.size(), size, anchor));
    } else if (dialog == Dialog::SaveStamp) {
        const auto saved = save_selection_as_stamp(workspace, any_of(std::array{"one", "два", "../out", ""}));
        say(saved ? "saved" : describe(saved.error()));
    } else if (dialog == Dialog::RenameLevel && picked_level(workspace) != nullptr) {
        rename_a_level();
    } else if (dialog == Dialog::EarlierVersions) {
        select_earlier_version(workspace, below(workspace.earlier_versions.rows.size()));
        restore_earlier_version(workspace);
    } else if (dialog == Dialog::PlayOptions) {
        workspace.difficulty = any_of(workspace.tab->rules().difficulties).name;
    } else if (dialog == Dialog::Import && has_import(workspace)) {
        const std::vector<std::string>& layers = workspace.tab->import->tile_layers;
        if (!layers.empty()) try_wall_layer(workspace, any_of(layers));
        take_wall_layer(workspace);
    }
}

}  // namespace earshot
