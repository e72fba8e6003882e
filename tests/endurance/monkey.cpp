#include "tests/endurance/monkey.h"

#include <fmt/format.h>

#include <stdexcept>
#include <thread>

#include "editor/app/edit/listings.h"
#include "editor/app/edit/outline.h"
#include "editor/app/view_3d_scene.h"
#include "formats/level_json/level_json.h"
#include "formats/native/native_file.h"

namespace earshot {
namespace {

constexpr Cell kWindowSize{1280, 720};
constexpr std::chrono::microseconds kPollInterval{500};

/// Draws nothing, and notes whether it was given a place that is not a number.
class BlindCanvas final : public Canvas {
public:
    bool all_finite = true;

    void fill(Box box, Colour) override { see(box.min + box.max); }
    void fill_rounded(Box box, double, Colour) override { see(box.min + box.max); }
    void line(Vec2 from, Vec2 to, double, Colour) override { see(from + to); }
    void disc(Vec2 centre, double radius, Colour) override { see(centre * radius); }
    void ring(Vec2 centre, double radius, double, Colour) override { see(centre * radius); }
    void polygon(std::span<const Vec2> corners, Colour) override {
        for (const Vec2 corner : corners) see(corner);
    }
    void picture(const SharedPicture&, Box box, Colour) override { see(box.min + box.max); }
    void text(Vec2 top_left, std::string_view, Colour) override { see(top_left); }
    Vec2 text_size(std::string_view text) override { return {7.0 * static_cast<double>(text.size()), 16}; }

private:
    void see(Vec2 at) { all_finite = all_finite && std::isfinite(at.x + at.y); }
};

std::shared_ptr<const AssetPack> with_one_small_picture(AssetPack pack) {
    const auto small = std::make_shared<const Picture>(Cell{2, 2}, rgba(90, 90, 90));
    for (auto& [name, texture] : pack.textures) texture = small;
    for (auto& [name, clip] : pack.clips) std::ranges::fill(clip, small);
    std::ranges::fill(pack.walls, small);
    return std::make_shared<const AssetPack>(std::move(pack));
}

/// Ids are not stored, and a file's layout and project may differ from one format or folder to the next.
std::string stored_part_of(const Level& level) {
    std::string text = fmt::format("{} {}\n", level.settings.name, level.settings.pinned.size());
    for (const Tile tile : level.tiles.values()) text += letter_of(tile);
    for (const EntityKind kind : kEntityKinds) text += print_json_line(write_entities(level.entities, kind));
    return text;
}

}  // namespace

Monkey::Monkey(std::uint32_t seed, Style style) : style_(style), random_(seed) {
    start_editor(true);
}

void Monkey::say(std::string what) {
    if (tells_each_step) fmt::print(stderr, "{}: {}\n", steps_, what);
    last_steps_.push_back(std::move(what));
    if (last_steps_.size() > 25) last_steps_.pop_front();
}

void Monkey::require_true(const std::string& complaint) const {
    if (complaint.empty()) return;
    throw std::logic_error(
        fmt::format("at step {}, {}. Before that:\n{}", steps_, complaint, fmt::join(last_steps_, "\n")));
}

bool Monkey::is_in_play() const {
    return captures_input(workspace().mode());
}

void Monkey::start_editor(bool afresh) {
    witnesses_.clear();
    window_.reset();
    editor_.reset();
    if (afresh) lay_out_files();
    texts_.look_afresh();
    editor_ = std::make_unique<Editor>(
        UserFolders{home_.path(), home_ / ".config", home_ / ".data", home_ / ".state"},
        Host{.clipboard = [this] { return clipboard_; },
             .set_clipboard = [this](const std::string& text) { clipboard_ = text; }});
    editor_->matches.host_settings = {std::string(kLoopback), 0};
    editor_->matches.options.settings.seconds = 5;
    window_.emplace(*editor_, kWindowSize);
    editor_->open_or_report(any_file());
    show_frame();
}

void Monkey::choose_move() {
    static constexpr auto kMoves = std::to_array<Move>({
        {300, false, &Monkey::perform_action},
        {40, false, &Monkey::press_key},
        {150, false, &Monkey::use_pointer},
        {200, false, &Monkey::drag_pointer},
        {50, true, &Monkey::use_palette},
        {40, true, &Monkey::use_inspector},
        {20, true, &Monkey::use_problems},
        {20, true, &Monkey::use_overlays},
        {40, true, &Monkey::use_history},
        {8, true, &Monkey::use_tuning},
        {25, false, &Monkey::use_panels},
        {15, false, &Monkey::use_tabs},
        {12, false, &Monkey::meddle_with_disk},
        {12, true, &Monkey::write_and_save},
    });
    if (dialogs().is_open()) {
        answer_question();
    } else if (is_in_play()) {
        play();
    } else if (has_untried_action() && one_in(2)) {
        perform_action();
    } else if (workspace().mode() == Mode::Project && !one_in(12)) {
        one_in(3) || !workspace().project_page()->selection() ? use_project_page() : perform_action();
    } else if (!workspace().has_tab() && one_in(2)) {
        use_tabs();
    } else {
        for (;;) {
            const Move move = any_of(kMoves);
            if (below(300) >= move.weight || (move.needs_editing && !can_edit_level(workspace().mode())))
                continue;
            (this->*move.make)();
            break;
        }
    }
}

void Monkey::step() {
    ++steps_;
    witness_edits();
    choose_move();
    witness_edits();
    if (one_in(3) || is_in_play()) pass_time();
    show_frame();
    // A word may be on its way from a file to that file's history.
    if (!editor_->tasks.busy()) require_true(texts_.look());
    if (one_in(8)) look_at_screen();
    if (one_in(100)) check_saved_files();
    if (editor_->has_quit() || steps_ % 1000 == 500) {
        say(editor_->has_quit() ? "start again" : "start again after a crash");
        finish();
        if (!editor_->has_quit() && one_in(2)) stop_by_signal();
        // Now and then with new files, or a long run would end up with hundreds, and few that work.
        start_editor(steps_ % 4000 == 3500);
    }
}

/// Or most of a run would go on bots and on the hit masks of the real pictures.
void Monkey::lighten_tabs() {
    for (const auto& tab : workspace().tabs()) {
        tab->playtests.runs = 1;
        tab->playtests.live.max_runs = 2;
        tab->suggestions.effort = {.seconds = 0.01, .batch_runs = 1};
        tab->arena.matches = 1;
    }
    if (ProjectPage* page = workspace().project_page()) page->playtest_runs = 1;
    for (const auto& project : workspace().open_projects()) {
        if (!small_pictures_) small_pictures_ = with_one_small_picture(*project->pictures());
        if (project->pictures() != small_pictures_) project->set_pictures(small_pictures_);
    }
}

void Monkey::witness_edits() {
    const auto& tabs = workspace().tabs();
    std::erase_if(witnesses_, [&](const auto& entry) { return std::ranges::count(tabs, entry.first) == 0; });
    for (const auto& tab : tabs) {
        HistoryChecker& witness = witnesses_.try_emplace(tab, tab->document).first->second;
        witness.note_type_renames(tab->project().type_renames().size());
        require_true(witness.note_edits(tab->document));
        if (!tab->file.empty() && !tab->file.string().starts_with(home_.path().string()))
            require_true(tab->file.string() + " is outside the monkey's folder");
    }
}

void Monkey::check_undo_redo(const std::function<void()>& undo_or_redo) {
    workspace().end_gestures();
    witness_edits();
    undo_or_redo();
    workspace().follow_renames();
    for (auto& [tab, witness] : witnesses_) {
        witness.note_type_renames(tab->project().type_renames().size());
        require_true(witness.note_undo_redo(tab->document));
    }
}

void Monkey::finish() {
    for (const auto& tab : workspace().tabs()) {
        Document& document = tab->document;
        check_undo_redo([] {});
        const std::size_t done = document.history().done();
        while (document.can_undo()) check_undo_redo([&] { document.undo(); });
        while (document.can_redo()) check_undo_redo([&] { document.redo(); });
        check_undo_redo([&] { document.edit_history().go_to(done); });
    }
    check_saved_files();
}

void Monkey::check_saved_files() {
    for (const auto& tab : workspace().tabs()) {
        const std::string stored = stored_part_of(tab->level());
        const auto copy = parse_native(print_native(tab->level(), "").value_or(""), tab->name());
        if (!copy) require_true("a level could not be opened again: " + describe(copy.error()));
        if (stored_part_of(*copy) != stored) require_true("saving " + tab->name() + " would change it");

        if (editor_->tasks.busy()) continue;
        if (tab->file.empty() || tab->document.modified() || tab->disk.differs() || tab->import) continue;
        auto there = read_level(tab->file);
        if (there) apply_renames(tab->project().project().unsaved->renames, there->level);
        if (!there || stored_part_of(there->level) != stored)
            require_true(tab->file.string() + " is shown as saved, but holds something else");
    }
}

void Monkey::pass_time() {
    const double seconds = editor_->play.state() ? 0.1 : 0.03 * below(12);
    editor_->update(editor_->environment.now + seconds);
    // Exports run beside the steps until here. Only an update lets one go on to write.
    while (style_ == Style::Patient && editor_->tasks.busy()) {
        std::this_thread::sleep_for(kPollInterval);
        editor_->update(editor_->environment.now);
    }
    witness_edits();
}

/// Whether the next refresh may bring results that the monkey's choices depend on.
bool Monkey::awaits_results() const {
    const auto has_bots_out = [](const SharedTab& tab) {
        return tab->playtests.busy() || tab->suggestions.busy();
    };
    if (!dialogs().is_open() && std::ranges::any_of(workspace().tabs(), has_bots_out)) return true;
    return workspace().has_tab() && workspace().tab().checks.stale() &&
           !workspace().tab().document.has_unfinished_edit();
}

void Monkey::show_frame() {
    lighten_tabs();
    editor_->refresh();
    while (style_ == Style::Patient && awaits_results()) {
        std::this_thread::sleep_for(kPollInterval);
        editor_->refresh();
    }
    window_->frame();
    if (awaits_results()) ++frames_beside_jobs_;
}

void Monkey::look_at_screen() {
    if (!workspace().window_title().contains("Earshot")) require_true("the window has lost its title");
    editor_->refresh();
    if (!workspace().has_tab()) return;
    BlindCanvas canvas;
    MapScene scene;
    if (editor_->map.in_3d()) {
        Picture view({32, 24});
        draw_view_3d_aids(*editor_, canvas, paint_view_3d(*editor_, scene, view));
    } else {
        scene.draw(*editor_, canvas);
    }
    scene.draw_minimap(*editor_, canvas, {{}, {200, 150}});
    if (!canvas.all_finite) require_true("something was drawn at no number");

    describe_selection(workspace().tab().document, workspace().tab().rules());
    outline_of(workspace().tab().document, workspace().tab().prefabs, workspace().tab().rules(),
               {.grouping = static_cast<OutlineGrouping>(below(3))});
}

}  // namespace earshot
