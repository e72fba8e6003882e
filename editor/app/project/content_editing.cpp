#include "editor/app/project/content_editing.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "editor/analysis/solver/naming.h"
#include "editor/project/content/media_import.h"
#include "editor/project/type_references.h"
#include "formats/model/text.h"
#include "formats/project/project_folder.h"
#include "runtime/core/clock.h"

namespace earshot {
namespace {

/// How long the preview shows each frame of a clip that is not an enemy's.
constexpr int kPreviewFrameTicks = 12;
constexpr double kPreviewLoopSeconds = 3600;

std::optional<TuningSubject> tuning_subject_of(const ContentItem& item, const Rules& rules) {
    using Kind = TuningSubject::Kind;
    for (const auto& [own, kind] : {std::pair{ContentKind::Enemy, Kind::Enemy},
                                    {ContentKind::Weapon, Kind::Weapon},
                                    {ContentKind::Pickup, Kind::Pickup},
                                    {ContentKind::Difficulty, Kind::Difficulty}}) {
        if (item.kind != own) continue;
        const std::vector<std::string> names = subject_names(rules, kind);
        return TuningSubject{kind,
                             static_cast<std::size_t>(std::ranges::find(names, item.name) - names.begin())};
    }
    return std::nullopt;
}

Vec2 shape_in_game(const ContentItem& item, const Rules& rules, const Picture& picture) {
    const auto of = [](SpriteSize size) { return Vec2{size.width, size.height}; };
    if (item.kind == ContentKind::Enemy) return of(rules.enemy(item.name)->size);
    if (item.kind == ContentKind::Pickup) return of(rules.pickup(item.name)->size);
    if (item.kind == ContentKind::Lamp) return of(rules.lamp.size);
    if (item.kind == ContentKind::Wall) return {1, 1};
    return {static_cast<double>(picture.size().x), static_cast<double>(picture.size().y)};
}

/// "depot.json: 3 things". An open level counts as it is in its tab, and an export beside its source not at
/// all.
std::vector<std::string> list_uses(const Workspace& workspace, std::string_view noun,
                                   const std::function<std::size_t(const Level&)>& in_level,
                                   const std::function<std::size_t(const Path&)>& in_file) {
    std::vector<std::string> lines;
    const auto add = [&](const std::string& name, std::size_t count) {
        if (count > 0) lines.push_back(fmt::format("{}: {}", one_line(name), counted(count, noun)));
    };
    std::vector<Path> files = files_naming_types(workspace.project()->folder());
    for (std::size_t i = 0; i < workspace.tab_count(); ++i) {
        const Tab& tab = workspace.tab_at(i);
        if (&tab.project() != workspace.project()) continue;
        std::erase_if(files, [&](const Path& file) { return is_same_file(file, tab.file); });
        add(tab.file.empty() ? tab.name() : tab.file.filename().string(), in_level(tab.level()));
    }
    for (const Path& file : files) {
        if (source_of(file) == file) add(file.filename().string(), in_file(file));
    }
    return lines;
}

}  // namespace

void ContentEditing::show(const ContentItem& item) {
    workspace_.dialogs.open(Dialog::Content);
    select(item);
}

void ContentEditing::select(ContentItem item) {
    selected_ = std::move(item);
    form.reset();
    select_slot(0);
    update_lists();
}

void ContentEditing::select_slot(std::size_t index) {
    slot_ = index;
    sheet_.reset();
    previewed_ = {};
}

void ContentEditing::update_lists() {
    listed_ = {workspace_.project(), workspace_.project()->revision()};
    std::vector<std::string> tracks;
    if (workspace_.has_tab()) tracks.push_back(workspace_.tab().level().settings.music);
    const auto place = static_cast<std::size_t>(std::ranges::find(items_, selected_) - items_.begin());
    const bool was_listed = place < items_.size();
    items_ = content_items(project(), selected_.kind, tracks);
    // What takes the place of one that was renamed or deleted is selected.
    if (!items_.empty() && std::ranges::count(items_, selected_) == 0)
        selected_ = items_[was_listed ? std::min(place, items_.size() - 1) : 0];
    slots_ = items_.empty() ? std::vector<MediaSlot>() : slots_of(selected_, project());
    if (slot_ >= slots_.size()) slot_ = 0;
}

const EnemyRules* ContentEditing::viewed_enemy() const {
    const bool shows_clip = kind() == ContentKind::Enemy && slot() != nullptr && !slot()->is_audio() && !form;
    return shows_clip ? project().rules.enemy(selected_.name) : nullptr;
}

bool ContentEditing::is_animating() const {
    return is_shown() && figure.playing && slot() != nullptr &&
           frames_of(*slot(), *project().pictures).size() > 1;
}

bool ContentEditing::update_preview() {
    const int tick_before = figure.tick;
    if (figure.playing)
        figure.tick = static_cast<int>(std::fmod(environment_.now, kPreviewLoopSeconds) * kTicksPerSecond);
    if (const EnemyRules* enemy = viewed_enemy()) {
        figure.clip = static_cast<FigureClip>(slot_);
        FigureView before = figure;
        before.tick = tick_before;
        return viewed_figure(*enemy, *project().pictures, before).frame !=
               viewed_figure(*enemy, *project().pictures, figure).frame;
    }
    const MediaSlot* shown = form && !slots_.empty() ? slots_.data() : slot();
    const Clip frames = shown ? frames_of(*shown, *project().pictures) : Clip();
    const SharedPicture frame =
        frames.empty() ? nullptr : frames[figure.tick / kPreviewFrameTicks % frames.size()];
    if (!frame) preview_ = {};
    const Colour tint = form ? form->tint : kOwnColours;
    if (std::exchange(previewed_, {frame, tint}) == previewed_ || !frame) return false;
    preview_ = {tint == kOwnColours ? frame : std::make_shared<const Picture>(tinted(*frame, tint)), nullptr,
                shape_in_game(selected_, project().rules, *frame)};
    if (!form && (kind() == ContentKind::Pickup || kind() == ContentKind::Lamp)) {
        const Figure board{.picture = frame.get(), .size = {1, 1}};
        preview_.mask = std::make_shared<const Picture>(zone_mask(board, {.head_share = 0, .leg_share = 0}));
    }
    return true;
}

bool ContentEditing::update() {
    if (is_shown() && !workspace_.project()) workspace_.dialogs.close();
    if (!is_shown()) return false;
    if (listed_ != std::pair(workspace_.project(), workspace_.project()->revision())) update_lists();
    return update_preview();
}

bool ContentEditing::is_required() const {
    const std::optional<TypeId> type = selected_.type();
    return type && !check_is_optional(*type);
}

bool ContentEditing::can_duplicate() const {
    return item() != nullptr && (selected_.type() || is_plain_wall(selected_.tile));
}

bool ContentEditing::can_delete() const {
    return item() != nullptr && !is_required() && (selected_.type() || is_added_wall(selected_.tile));
}

bool ContentEditing::can_place() const {
    return item() != nullptr && can_edit_level(workspace_.mode()) && material_of(selected_, project().rules);
}

bool ContentEditing::can_tune() const {
    return item() != nullptr && workspace_.has_tab() && tuning_subject_of(selected_, project().rules);
}

void ContentEditing::ask_for_name(bool duplicates) {
    const Rules& rules = project().rules;
    const std::optional<TypeId> type = selected_.type();
    if (const Result<> room = duplicates && type ? check_room_for(rules, type->kind) : Result<>(); !room) {
        workspace_.dialogs.notify(as_title(describe(room.error())), Tone::Warning);
        return;
    }
    const auto name_of_item = [&](const ContentItem& of) {
        return of.type() ? of.name : name_of(of.tile, rules.game);
    };
    const std::string own = name_of_item(selected_);
    form = {duplicates, own};
    const auto is_taken = [&](const ContentItem& other) {
        return type ? type_name_from(type->kind, form->name) == other.name
                    : name_of_item(other) == form->name;
    };
    for (int number = 2; duplicates && std::ranges::any_of(items_, is_taken); ++number)
        form->name = fmt::format("{}{}{}", own, type ? '_' : ' ', number);
    previewed_ = {};
}

Result<> ContentEditing::edit(const std::string& label,
                              const std::function<Result<>(ProjectDraft&)>& change) {
    workspace_.end_gestures();
    const Result<> done = editing_.try_project_edit(label, change);
    editing_.end_field();
    return done;
}

Result<ContentItem> ContentEditing::duplicate(ProjectDraft& draft) const {
    if (const std::optional<TypeId> type = selected_.type()) {
        const auto name = duplicate_type(draft, *type, form->name, form->tint);
        return name ? Result<ContentItem>(ContentItem{kind(), *name}) : fail(name);
    }
    const SharedPicture picture = project().pictures->wall(selected_.tile);
    const auto tile = picture ? add_wall(draft, form->name, tinted(*picture, form->tint))
                              : fail("", "", "this wall has no picture");
    return tile ? Result<ContentItem>(ContentItem{kind(), "", *tile}) : fail(tile);
}

Result<ContentItem> ContentEditing::rename(ProjectDraft& draft) const {
    const std::optional<TypeId> type = selected_.type();
    if (!type) {
        const Result<> named = rename_wall(draft.rules.game, selected_.tile, form->name);
        return named ? Result<ContentItem>(selected_) : fail(named);
    }
    const auto name = rename_type(draft, *type, form->name);
    if (!name) return fail(name);
    // No undo could tell those things from the renamed ones.
    for (const TypeRename& renamed : draft.renames) {
        if (const std::vector<std::string> uses = uses_in_levels({renamed.kind, renamed.to}); !uses.empty()) {
            return fail("", "",
                        fmt::format("a level uses the name {} for a type that is missing ({})",
                                    in_quotes(*name), uses.front()),
                        "Change those first, or duplicate this one under that name.");
        }
    }
    return ContentItem{kind(), *name};
}

void ContentEditing::submit_form() {
    if (!form || !item()) return;
    const std::string title = lower_case(title_of(selected_, project().rules));
    Result<ContentItem> made;
    const Result<> done =
        edit((form->duplicates ? "Duplicate " : "Rename ") + title, [&](ProjectDraft& draft) {
            made = form->duplicates ? duplicate(draft) : rename(draft);
            return made ? Result<>() : fail(made);
        });
    if (!done) {
        form->error = as_title(describe(done.error()));
        return;
    }
    const std::string name = lower_case(title_of(*made, project().rules));
    workspace_.dialogs.notify(fmt::format("{} {} {} {}.", form->duplicates ? "Duplicated" : "Renamed", title,
                                          form->duplicates ? "as" : "to", name),
                              Tone::Good);
    select(*made);
}

std::vector<std::string> ContentEditing::uses_in_levels(const TypeId& type) const {
    return list_uses(
        workspace_, type.kind == TypeKind::Weapon ? "pinned check" : "thing",
        [&](const Level& level) { return count_uses(level, type.kind, type.name); },
        [&](const Path& file) { return count_uses(file, project().unsaved->renames, type.kind, type.name); });
}

std::vector<std::string> ContentEditing::uses_of_wall(Tile wall) const {
    const auto count = [&](const Level& level) { return std::ranges::count(level.tiles.values(), wall); };
    return list_uses(workspace_, "cell", count, [&](const Path& file) {
        return count(renamed_contents(file, project().unsaved->renames));
    });
}

void ContentEditing::delete_item(const ContentItem& item) {
    const std::string title = lower_case(title_of(item, project().rules));
    const std::optional<Material> material = material_of(item, project().rules);
    const Result<> done = edit("Delete " + title, [&](ProjectDraft& draft) {
        if (const std::optional<TypeId> type = item.type()) return delete_type(draft, *type);
        std::erase_if(draft.rules.game.walls,
                      [&](const WallDefinition& wall) { return wall.tile == item.tile; });
        return Result<>();
    });
    if (!done) {
        workspace_.dialogs.show_error("Could not delete " + title, done.error());
        return;
    }
    if (material && editing_.toolbox.holds(*material)) editing_.toolbox.select(Tile::Concrete);
    workspace_.dialogs.notify(fmt::format("Deleted {}. You can undo that.", title));
    update_lists();
}

void ContentEditing::ask_to_delete() {
    std::vector<std::string> uses;
    const std::optional<TypeId> type = selected_.type();
    if (!type) uses = uses_of_wall(selected_.tile);
    for (const TypeId& gone : type ? types_deleted_with(project().rules, *type) : std::vector<TypeId>())
        std::ranges::move(uses_in_levels(gone), std::back_inserter(uses));
    const bool is_placed = !uses.empty();
    if (type) std::ranges::move(uses_in_rules(project().rules, *type), std::back_inserter(uses));
    if (uses.empty()) {
        delete_item(ContentItem(selected_));
        return;
    }
    workspace_.dialogs.ask(
        {fmt::format("Delete {}?", lower_case(title_of(selected_, project().rules))),
         is_placed ? "It is in use. Levels keep what is placed, and have an error there until you replace it."
                   : "It is in use.",
         std::move(uses),
         {{"Delete", [this, item = selected_] { delete_item(item); }, Choice::Kind::Destructive}, {"Cancel"}},
         Tone::Warning});
}

void ContentEditing::select_in_palette() {
    if (can_place()) editing_.toolbox.select(*material_of(selected_, project().rules));
}

void ContentEditing::place() {
    workspace_.dialogs.close();
    select_in_palette();
}

void ContentEditing::tune() {
    place();
    // The panel would turn to a thing that is selected.
    workspace_.tab().document.select({});
    tuning_.question.subject = tuning_subject_of(selected_, project().rules).value_or(TuningSubject());
    workspace_.layout().show(kTuningPanel);
}

void ContentEditing::add_actions(ActionTable& table) {
    const auto if_project = [this] { return workspace_.project() != nullptr; };
    table.add("project.content", "Content…", icons::kContent, {"Ctrl+K"}, if_project, [this] {
        const auto chosen =
            workspace_.has_tab() ? workspace_.tab().document.selection().entities : std::vector<EntityId>();
        const auto item = chosen.size() == 1
                              ? content_item_of(*workspace_.tab().level().entities.find(chosen.front()))
                              : std::nullopt;
        show(item.value_or(selected_));
    });
    table.add("content.new_wall", "New wall from a picture…", icons::kAdd, {}, if_project,
              [this] { browse_to_add(ContentKind::Wall); });
}

}  // namespace earshot
