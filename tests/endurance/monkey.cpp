#include "tests/endurance/monkey.h"

#include <fmt/format.h>

#include <stdexcept>
#include <thread>

#include "editor/app/edit/listings.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/map_input.h"
#include "editor/workspace/map_scene.h"
#include "editor/workspace/matches.h"
#include "editor/workspace/playing.h"
#include "editor/workspace/project_flows.h"
#include "editor/workspace/upkeep.h"
#include "formats/level_json/level_json.h"
#include "formats/native/native_file.h"

namespace earshot {
namespace {

constexpr Box kMapOnScreen{{0, 0}, {640, 480}};

/// Draws nothing, and notes whether it was given a place that is not a number.
class BlindCanvas final : public Canvas {
public:
    bool all_finite = true;

    void fill(Box box, Colour) override { see(box.min + box.max); }
    void fill_rounded(Box box, double, Colour) override { see(box.min + box.max); }
    void line(Vec2 from, Vec2 to, double, Colour) override { see(from + to); }
    void disc(Vec2 centre, double radius, Colour) override { see(centre * radius); }
    void ring(Vec2 centre, double radius, double, Colour) override { see(centre * radius); }
    void triangle(Vec2 a, Vec2 b, Vec2 c, Colour) override { see(a + b + c); }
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

Monkey::Monkey(std::uint32_t seed) : random_(seed) {
    start_editor(true);
}

void Monkey::say(std::string what) {
    if (tells_each_step) fmt::print(stderr, "{}: {}\n", steps_, what);
    last_steps_.push_back(std::move(what));
    if (last_steps_.size() > 25) last_steps_.pop_front();
}

void Monkey::insist(const std::string& complaint) const {
    if (complaint.empty()) return;
    throw std::logic_error(
        fmt::format("at step {}, {}. Before that:\n{}", steps_, complaint, fmt::join(last_steps_, "\n")));
}

bool Monkey::is_in_play() const {
    return play_holds_input(*workspace_) || match_holds_input(*workspace_);
}

void Monkey::start_editor(bool afresh) {
    witnesses_.clear();
    workspace_.reset();
    if (afresh) lay_out_files();
    texts_.look_afresh();
    workspace_ = std::make_unique<Workspace>(
        UserFolders{home_.path(), home_ / ".config", home_ / ".data", home_ / ".state"},
        Host{.clipboard = [this] { return clipboard_; },
             .set_clipboard = [this](const std::string& text) { clipboard_ = text; }});
    workspace_->invitation = {std::string(kLoopback), 0};
    workspace_->match_options.settings.seconds = 5;
    open_or_complain(*workspace_, any_file());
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
        {15, false, &Monkey::use_tabs},
        {12, false, &Monkey::meddle_with_disk},
        {12, true, &Monkey::write_and_save},
    });
    Workspace& workspace = *workspace_;
    if (workspace.asking()) {
        answer_question();
    } else if (is_in_play()) {
        play();
    } else if (shows_project(workspace) && !one_in(12)) {
        one_in(3) || !workspace.project->picked ? use_project_page() : perform_action();
    } else if (!workspace.tab && one_in(2)) {
        use_tabs();
    } else {
        for (;;) {
            const Move move = any_of(kMoves);
            if (below(300) >= move.weight || (move.needs_editing && !workspace.editing())) continue;
            (this->*move.make)();
            break;
        }
    }
}

void Monkey::step() {
    ++steps_;
    lighten_tabs();
    if (workspace_->tab) place_map(*workspace_, kMapOnScreen, 1);
    witness_edits();
    choose_move();
    witness_edits();
    if (one_in(3) || is_in_play()) pass_time();
    insist(texts_.look());
    if (one_in(8)) look_at_screen();
    if (one_in(100)) check_saved_files();
    if (workspace_->quitting || steps_ % 1000 == 500) {
        say(workspace_->quitting ? "start again" : "start again after a crash");
        finish();
        if (!workspace_->quitting && one_in(2)) stop_by_signal();
        // Now and then with new files, or a long run would end up with hundreds, and few that work.
        start_editor(steps_ % 4000 == 3500);
    }
}

/// Or most of a run would go on bots and on the hit masks of the real pictures.
void Monkey::lighten_tabs() {
    for (const auto& tab : workspace_->tabs) {
        tab->playtests.runs = 2;
        tab->arena.matches = 1;
        if (tab->kit->project.pictures == small_pictures_) continue;
        if (!small_pictures_) small_pictures_ = with_one_small_picture(*tab->kit->project.pictures);
        Project project = tab->kit->project;
        project.pictures = small_pictures_;
        tab->kit = std::make_shared<Kit>(std::move(project));
    }
}

void Monkey::witness_edits() {
    const auto& tabs = workspace_->tabs;
    std::erase_if(witnesses_, [&](const auto& entry) { return std::ranges::count(tabs, entry.first) == 0; });
    for (const auto& tab : tabs) {
        insist(witnesses_.try_emplace(tab, tab->document).first->second.note_edits(tab->document));
        if (!tab->file.empty() && !tab->file.string().starts_with(home_.path().string()))
            insist(tab->file.string() + " is outside the monkey's folder");
    }
}

void Monkey::witness_travel(const std::function<void()>& undo_or_redo) {
    finish_gestures(*workspace_);
    witness_edits();
    undo_or_redo();
    for (auto& [tab, witness] : witnesses_) insist(witness.note_travel(tab->document));
}

void Monkey::finish() {
    for (const auto& tab : workspace_->tabs) {
        Document& document = tab->document;
        witness_travel([] {});
        const std::size_t done = document.edits_done();
        while (document.can_undo()) witness_travel([&] { document.undo(); });
        while (document.can_redo()) witness_travel([&] { document.redo(); });
        witness_travel([&] { document.travel_to(done); });
    }
    check_saved_files();
}

void Monkey::check_saved_files() {
    for (const auto& tab : workspace_->tabs) {
        const std::string stored = stored_part_of(tab->level());
        const auto copy = parse_native(print_native(tab->level(), "").value_or(""), tab->name());
        if (!copy) insist("a level could not be opened again: " + describe(copy.error()));
        if (stored_part_of(*copy) != stored) insist("saving " + tab->name() + " would change it");

        if (tab->file.empty() || tab->document.modified() || tab->disk.differs() || tab->import) continue;
        const auto there = read_level(tab->file);
        if (!there || stored_part_of(there->level) != stored)
            insist(tab->file.string() + " is shown as saved, but holds something else");
    }
}

void Monkey::pass_time() {
    const double seconds = workspace_->play ? 0.1 : 0.03 * below(12);
    keep_up(*workspace_, workspace_->now + seconds);
    // Bots and web exports run beside the steps until here. Waiting for them makes one seed take one course.
    const auto has_bots_out = [](const auto& tab) { return tab->playtests.busy(); };
    while (!workspace_->asking() &&
           (workspace_->web.job || std::ranges::any_of(workspace_->tabs, has_bots_out))) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        keep_up(*workspace_, workspace_->now);
    }
    witness_edits();
}

void Monkey::look_at_screen() {
    Workspace& workspace = *workspace_;
    if (!window_title(workspace).contains("Earshot")) insist("the window has lost its title");
    if (!workspace.tab) return;
    place_map(workspace, kMapOnScreen, 1);
    BlindCanvas canvas;
    draw_map_scene(workspace, canvas);
    draw_minimap(*workspace.tab, canvas, {{}, {200, 150}});
    if (!canvas.all_finite) insist("something was drawn at no number");
    describe_pointer(workspace);
    describe_selection(workspace.tab->document);
    outline_of(workspace.tab->level(), "", {});
}

}  // namespace earshot
