// What the monkey does with files, tabs and questions.

#include <fmt/core.h>

#include "editor/document/tools/level_templates.h"
#include "editor/document/tools/map_edits.h"
#include "editor/export/game_export.h"
#include "editor/versions/merge/level_merge.h"
#include "formats/files/data_folder.h"
#include "formats/project/project_folder.h"
#include "tests/endurance/monkey.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

constexpr std::size_t kMaxMonkeyTabs = 5;
constexpr auto kMonkeyFiles = std::to_array<std::string_view>(
    {"yard.earshot", "уровень 1.earshot", "yard.tmj", "yard.tmx", "cave.tmx", "game/levels/yard.json",
     "game/levels/pit.json", "game/maps/yard.txt", "broken.earshot", "a.replay", "merged.earshot"});

/// Past the sizes up to which checks and overlays are worked out at once.
constexpr int kLargeSide = 98;

/// Adds a hall to the east and the south, which makes the level large.
std::vector<std::string> with_hall(std::vector<std::string> rows) {
    rows[1].back() = '.';
    rows.resize(kLargeSide, "#");
    for (std::string& row : rows) {
        row.resize(kLargeSide, '.');
        row.back() = '#';
    }
    rows.front() = rows.back() = std::string(kLargeSide, '#');
    return rows;
}

Level monkey_yard(Monkey::Style style) {
    const std::vector<std::string> rows{"############", "#@..#..e..g#", "#.m.D......#", "#...#..d.l.#",
                                        "##G####v####", "#.a..##.####", "X..e.##.####", "############"};
    return sketch(style == Monkey::Style::BesideJobs ? with_hall(rows) : rows);
}

/// A merge of two yards that disagree about a cell, an enemy and the title.
Level yard_with_conflicts(Monkey::Style style) {
    Sides<Level> sides{monkey_yard(style), monkey_yard(style)};
    sides.ours.tiles[{6, 2}] = Tile::Brick;
    sides.theirs.tiles[{6, 2}] = Tile::Concrete;
    sides.ours.entities.of(EntityKind::Enemy).front().at.x += 1;
    sides.theirs.entities.of(EntityKind::Enemy).front().at.y += 1;
    sides.ours.settings.name = "OURS";
    sides.theirs.settings.name = "THEIRS";
    MergedLevel merged = merge_levels(monkey_yard(style), std::move(sides), Rules()).value();
    return with_conflicts(with_conflicts(std::move(merged.level), merged.map_conflicts),
                          merged.other_conflicts);
}

}  // namespace

void Monkey::lay_out_files() {
    std::filesystem::remove_all(home_.path());
    std::filesystem::copy(source_folder() / "tests/tiled/fixtures", home_.path());
    std::filesystem::copy(source_folder() / "tests/levels/fixtures/version1.earshot",
                          home_ / kMonkeyFiles[1]);
    home_.write("broken.earshot", "{\"earshot\": 1,");
    for (const char* name : {"yard.earshot", "yard.tmj", "yard.tmx"})
        write_level(monkey_yard(style_), home_ / name).value();
    write_level(yard_with_conflicts(style_), home_ / "merged.earshot").value();

    Json config = parse_json(read_file(rules_path(builtin_pack_folder())).value(), "").value().root;
    config.erase("campaign");
    config.set("levels", Json::array({Json::string("yard.json")}));
    config.set("arenas", Json::array({Json::string("pit.json")}));
    home_.write("game/levels/config.json", print_json(config));
    home_.write("game/maps/.keep", "");
    for (auto [name, level] : {std::pair{"yard", monkey_yard(style_)},
                               {"pit", sketch({"########", "#@..m.+#", "#+.##.+#", "########"})}}) {
        level.settings.map_file = fmt::format("{}.txt", name);
        write_level(level, home_ / fmt::format("game/levels/{}.json", name)).value();
    }
}

Path Monkey::any_file() {
    return home_ / any_of(kMonkeyFiles);
}

void Monkey::use_tabs() {
    if (workspace().tabs().size() > kMaxMonkeyTabs) {
        say("close a tab");
        editor_->close_tab(any_of(workspace().tabs()));
    } else if (!workspace().tabs().empty() && one_in(2)) {
        say("click a tab");
        workspace().show_tab(any_of(workspace().tabs()));
    } else if (!editor_->recovery.levels().empty() && one_in(4)) {
        say("discard lost work");
        editor_->recovery.discard_offered();
    } else {
        const std::array paths{(one_in(5) ? home_ / "game" : any_file()).string()};
        say("drop " + paths.front());
        editor_->open_dropped(paths);
    }
}

void Monkey::meddle_with_disk() {
    // No editor can keep what is written in the instant before it replaces a file.
    if (!workspace().has_tab() || editor_->tasks.busy()) return;
    const Tab& tab = workspace().tab();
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
    } else if (harm == 3 && text.starts_with('{') && !format_traits(file).foreign) {
        replace_file(file, fmt::format("// {}\n{}", word, text)).value();
    } else {
        Level level = loaded && one_in(2) ? loaded->level : monkey_yard(style_);
        if (harm >= 6 && format_of(file) == LevelFormat::Native) level = yard_with_conflicts(style_);
        level.settings.name = word;
        level.settings.map_file = file.stem().string() + ".txt";
        write_level(level, file).value();
    }
    texts_.look_afresh();
}

void Monkey::write_and_save() {
    const std::string word = texts_.new_word();
    say("type " + word);
    editor_->editing.change_settings("Briefing", [&](LevelSettings& settings) { settings.briefing = word; });
    workspace().end_gestures();
    if (!one_in(3)) editor_->perform(editor_->actions[one_in(4) ? "file.export" : "file.save"]);
}

void Monkey::stop_by_signal() {
    say("SIGTERM");
    editor_->recovery.flush().value();
    for (const auto& tab : workspace().tabs()) {
        if (tab->document.modified()) require_true(texts_.expect_stored(tab->level().settings.briefing));
    }
}

void Monkey::answer_question() {
    if (!dialogs().prompts().empty()) {
        const Prompt& prompt = dialogs().prompts().front();
        for (const std::size_t by_key : {prompt.default_choice(), prompt.choices.size() - 1}) {
            for (const char* harm : {"Replace", "Discard", "Delete", "Don't", "Reload", "Disconnect"}) {
                if (prompt.choices.at(by_key).label.starts_with(harm))
                    require_true(fmt::format("Enter or Esc answers \"{}\" with {}", prompt.title, harm));
            }
        }
        const int choice = below(prompt.choices.size());
        say(fmt::format("{} {}: {}", prompt.title, prompt.text, prompt.choices[choice].label));
        dialogs().answer(choice);
    } else if (dialogs().browser()) {
        use_browser();
    } else {
        use_dialog();
    }
}

void Monkey::use_browser() {
    FileBrowser& browser = *dialogs().browser();
    const BrowseRequest::Kind kind = browser.request().kind;
    browser.go_to(home_.path());
    if (browser.picks_folder()) {
        browser.typed = (home_ / any_of(std::array{"game", "exported", "site"})).string();
        browser.name = any_of(std::array{"yard", "new one", "config", ""});
    } else if (kind == BrowseRequest::Kind::Save) {
        browser.typed = any_of(std::array{"a", "b c.tmx", "nowhere/d", "game/levels/e"});
    } else if (!browser.request().lists && one_in(2)) {
        browser.typed =
            (builtin_pack_folder() / any_of(std::array{"textures/clip.png", "sounds/dry_fire.wav"})).string();
    } else {
        browser.typed =
            (kind == BrowseRequest::Kind::OpenOrFolder && one_in(2) ? home_ / "game" : any_file()).string();
    }
    say(fmt::format("browse to {} {}", browser.typed, browser.name));
    // This starts the preview of what is typed.
    editor_->refresh();
    // A new project is hundreds of files.
    const bool cancels = browser.request().title == "New project" ? !one_in(10) : one_in(8);
    cancels ? dialogs().close() : dialogs().accept_browser();
}

void Monkey::use_dialog() {
    const Dialog dialog = dialogs().dialog();
    if (dialog == Dialog::Content) use_content();
    dialogs().close();
    const int min_side = style_ == Style::BesideJobs ? kLargeSide : 0;
    const Cell size{min_side + below(22), min_side + below(22)};
    say(fmt::format("dialog {}, {} by {}", static_cast<int>(dialog), size.x, size.y));
    if (dialog == Dialog::NewLevel) {
        editor_->campaign.create_level(level_from(any_of(level_templates()), size, "NEW"));
    } else if (dialog == Dialog::Resize) {
        const Cell anchor{below(3) - 1, below(3) - 1};
        editor_->editing.reframe("Resize",
                                 anchored_frame(workspace().tab().level().tiles.size(), size, anchor));
    } else if (dialog == Dialog::SaveStamp) {
        const auto saved =
            editor_->editing.save_selection_as_stamp(any_of(std::array{"one", "два", "../out", ""}));
        say(saved ? "saved" : describe(saved.error()));
    } else if (dialog == Dialog::MakePrefab) {
        const auto made =
            editor_->prefabs.make_from_selection(any_of(std::array{"post", "два", "three", "../out"}));
        say(made ? "made" : describe(made.error()));
    } else if (dialog == Dialog::Name) {
        const std::string name = any_of(std::array{"Hans", "", "%s {} ##"});
        one_in(2) ? editor_->editing.name_selected_thing(name) : editor_->editing.name_selected_room(name);
        editor_->editing.end_field();
    } else if (dialog == Dialog::RenameLevel && editor_->actions["project.rename"].enabled()) {
        rename_a_level();
    } else if (dialog == Dialog::EarlierVersions) {
        editor_->versions.select(below(editor_->versions.rows().size()));
        editor_->versions.restore();
    } else if (dialog == Dialog::ProjectSettings) {
        GameSettings& settings = editor_->game_settings;
        settings.section = static_cast<SettingsSection>(below(5));
        settings.add_marker();
        settings.add_property();
        settings.set_property_type(*settings.open_property, static_cast<PropertyType>(below(7)));
        editor_->editing.end_field();
    } else if (dialog == Dialog::PlayOptions) {
        editor_->play.difficulty = any_of(workspace().tab().rules().difficulties).name;
    } else if (dialog == Dialog::Import) {
        Importing& importing = editor_->importing;
        const ImportReport report = importing.preview().report;
        if (!report.tile_layers.empty()) importing.choose_wall_layer(any_of(report.tile_layers));
        if (!report.values.empty())
            importing.choose_meaning(any_of(report.values).name,
                                     any_of(std::array{"floor", "door", "soldier", "ignore"}));
        importing.apply();
    }
}

}  // namespace earshot
