#include "editor/app/edit/editing.h"

#include <fmt/core.h>

#include <utility>

#include "editor/document/tools/picking.h"
#include "formats/model/text.h"

namespace earshot {

Editing::Editing(const Environment& environment, Workspace& workspace, MapViewport& map)
    : stamps(environment.folders.data / "stamps"),
      environment_(environment),
      workspace_(workspace),
      map_(map) {
    workspace.gestures_ending.connect([this] {
        toolbox.release();
        end_field();
    });
    workspace.type_renamed.connect([this](const TypeRename& rename) {
        apply_renames({&rename, 1}, toolbox.settings.thing);
        apply_renames({&rename, 1}, toolbox.settings.stamp);
        apply_renames({&rename, 1}, toolbox.settings.tile);
    });
    workspace.front_changing.connect([this] { toolbox.cancel(); });
    workspace.mode_changed.connect([this](Mode) {
        Entity& thing = toolbox.settings.thing;
        if (!workspace_.has_tab() || thing.kind() != EntityKind::Enemy || !thing.type.empty()) return;
        if (const std::vector<EnemyRules>& enemies = workspace_.tab().rules().enemies; !enemies.empty())
            thing.type = enemies.front().name;
    });
}

ToolContext Editing::tool_context() {
    Tab& tab = workspace_.tab();
    const MapView& view = map_.view();
    return {tab.document,
            toolbox.settings,
            tab.rules(),
            tab.visibility,
            view.scale / view.zoom,
            view.visible_cells(),
            [this](std::string text) { workspace_.dialogs.notify(std::move(text)); }};
}

void Editing::update(const std::optional<Pointer>& pointer) {
    const bool editable = can_edit_level(workspace_.mode());
    preview_ = editable ? toolbox.preview(tool_context(), pointer) : Preview();
    pointer_text_.clear();
    const std::optional<Pointer> on_map = map_.pointer_on_map();
    if (!on_map || !document().level().tiles.contains(on_map->cell())) return;
    const Entity* entity = is_play(workspace_.mode()) ? nullptr : entity_at(tool_context(), on_map->at);
    pointer_text_ =
        fmt::format("{}, {}   {}", on_map->cell().x, on_map->cell().y,
                    entity ? thing_name(*entity, workspace_.tab().rules(), Unnamed::Plain)
                           : name_of(document().level().tiles[on_map->cell()], document().game()));
}

void Editing::edit(std::string label, const std::function<void(Transaction&)>& change) {
    Transaction transaction(document(), std::move(label));
    change(transaction);
    transaction.commit();
}

void Editing::edit_field(std::string_view label, const std::function<void(Transaction&)>& change) {
    if (!field_edit_ || !field_edit_->open() || field_label_ != label) {
        workspace_.end_gestures();
        field_label_ = label;
        field_edit_ = std::make_unique<Transaction>(document(), field_label_);
    }
    field_edit_->rewind();
    change(*field_edit_);
}

bool Editing::edit_rules(std::string_view label, const std::function<Result<>(Rules&)>& change) {
    return edit_project(label, [&](ProjectDraft& draft) { return change(draft.rules); });
}

bool Editing::edit_project(std::string_view label, const std::function<Result<>(ProjectDraft&)>& change) {
    const Result<> edited = try_project_edit(label, change);
    if (!edited) workspace_.dialogs.notify(as_title(describe(edited.error())), Tone::Warning);
    return edited.has_value();
}

Result<> Editing::try_project_edit(std::string_view label,
                                   const std::function<Result<>(ProjectDraft&)>& change) {
    const std::shared_ptr<ProjectSession> project = workspace_.shared_project();
    if (!project) return fail("", "", "no level or project is open");
    if (!project_edit_ || project_edit_->label() != label) workspace_.end_gestures();
    const auto step =
        project_edit_ ? project_edit_ : std::make_shared<ProjectEdit>(std::string(label), project);
    ProjectDraft draft = project->draft();
    Result<> edited = change(draft);
    if (edited) edited = project->apply(std::move(draft));
    if (!edited) return edited;
    step->extend();
    if (!project_edit_ && !step->changes_nothing()) edit_history().push(project_edit_ = step);
    workspace_.follow_renames();
    return {};
}

void Editing::end_field() {
    if (field_edit_) field_edit_->commit();
    field_edit_.reset();
    if (project_edit_ && project_edit_->changes_nothing()) edit_history().drop(*project_edit_);
    project_edit_.reset();
}

const UndoHistory* Editing::history() const {
    if (workspace_.has_tab()) return &workspace_.tab().document.history();
    return workspace_.mode() == Mode::Project ? &workspace_.project_page()->history : nullptr;
}

UndoHistory& Editing::edit_history() {
    return workspace_.has_tab() ? document().edit_history() : workspace_.project_page()->history;
}

/// The rules can be tuned while play runs, and the level cannot be edited then.
bool Editing::can_revert(std::size_t step) const {
    return step < history()->size() && (can_edit_level(workspace_.mode()) ||
                                        dynamic_cast<const ProjectEdit*>(&(*history())[step]) != nullptr);
}

bool Editing::can_undo() const {
    if (workspace_.has_tab() && workspace_.tab().document.has_unfinished_edit()) return true;
    return history() != nullptr && history()->done() > 0 && can_revert(history()->done() - 1);
}

bool Editing::can_redo() const {
    if (workspace_.has_tab() && workspace_.tab().document.has_unfinished_edit()) return false;
    return history() != nullptr && can_revert(history()->done());
}

void Editing::go_to_step(std::size_t done) {
    UndoHistory& steps = edit_history();
    const bool undoes = done < steps.done();
    const Rules before = workspace_.project()->rules();
    const std::uint64_t revision = workspace_.project()->revision();
    // One at a time, as the next step must find the names that it was made with.
    while (steps.done() != std::min(done, steps.size())) {
        if (!can_revert(undoes ? steps.done() - 1 : steps.done())) {
            workspace_.dialogs.notify("Pause play to undo or redo an edit of the level.");
            break;
        }
        steps.go_to(undoes ? steps.done() - 1 : steps.done() + 1);
        workspace_.follow_renames();
    }
    if (workspace_.project()->revision() == revision) return;
    // Unlike a stroke on the map, this may be out of sight.
    workspace_.dialogs.notify(undoes ? "Undid: " + steps[steps.done()].label()
                                     : "Redid: " + steps[steps.done() - 1].label());
    rules_reverted.emit(before);
}

}  // namespace earshot
