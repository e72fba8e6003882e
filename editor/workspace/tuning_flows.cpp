#include "editor/workspace/tuning_flows.h"

#include <fmt/core.h>

#include <utility>

#include "editor/workspace/rules_flows.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

void turn_to_selection(TuningBench& bench, const Tab& tab) {
    const auto selection = tab.document.shared_selection();
    if (std::exchange(bench.selection, selection) == selection || selection->entities.size() != 1) return;
    const Entity& entity = *tab.level().entities.find(selection->entities.front());
    const Rules& rules = tab.rules();
    const auto turn_to = [&](TuningSubject::Kind kind, int index) {
        if (index >= 0) bench.question.subject = {kind, static_cast<std::size_t>(index)};
    };
    if (entity.kind() == EntityKind::Enemy)
        turn_to(TuningSubject::Kind::Enemy, index_named(rules.enemies, entity.type));
    if (const PickupRules* pickup =
            entity.kind() == EntityKind::Pickup ? rules.pickup(entity.type) : nullptr) {
        turn_to(TuningSubject::Kind::Pickup, index_named(rules.pickups, entity.type));
        turn_to(TuningSubject::Kind::Weapon, index_named(rules.weapons, pickup->weapon));
    }
}

int viewed_frame(const Workspace& workspace, const EnemyRules& enemy) {
    return viewed_figure(enemy, *workspace.tab->kit->project.pictures, workspace.tuning.figure).frame;
}

}  // namespace

void refresh_bench(Workspace& workspace) {
    TuningBench& bench = workspace.tuning;
    const Tab& tab = *workspace.tab;
    const RulesDraft& draft = tab.config->draft;
    const std::shared_ptr<const AssetPack>& pictures = tab.kit->project.pictures;
    turn_to_selection(bench, tab);
    ChartQuestion& question = bench.question;
    question.difficulty = workspace.difficulty;
    if (question.subject.index >= subject_names(draft.rules(), question.subject.kind).size())
        question.subject.index = 0;
    if (question.subject.kind == TuningSubject::Kind::Enemy) question.target = question.subject.index;
    if (question.target >= draft.rules().enemies.size()) question.target = 0;
    if (bench.config.lock() == tab.config && bench.revision == draft.revision() &&
        bench.pictures.lock() == pictures && bench.answered == question)
        return;
    bench.config = tab.config;
    bench.revision = draft.revision();
    bench.pictures = pictures;
    bench.answered = question;
    bench.fields = tuning_fields(draft.rules(), draft.stored(), *pictures, question.subject);
    bench.charts = tuning_charts(draft.rules(), draft.stored(), pictures, question);
}

void tune(Workspace& workspace, const TuningField& field, Json value) {
    const TuningSubject subject = workspace.tuning.question.subject;
    const std::vector<std::string> names = subject_names(workspace.tab->config->draft.rules(), subject.kind);
    if (subject.index >= names.size()) return;
    if (subject.kind == TuningSubject::Kind::Weapon)
        workspace.tab->overlays.settings.weapon = names[subject.index];
    const std::string label = fmt::format("{}, {}: {}", subject_title(names[subject.index]),
                                          lower_case(field.group), lower_case(field.label));
    edit_rules(workspace, RulesPart::Tuning, label, [&](Rules& rules) -> Result<> {
        auto changed = with_field(rules, subject, field.key, std::move(value));
        if (!changed)
            return fail("", "", "the game would refuse that: " + changed.error().cause,
                        changed.error().advice);
        rules = std::move(*changed);
        return {};
    });
}

const EnemyRules* viewed_enemy(const Workspace& workspace) {
    const ChartQuestion& question = workspace.tuning.question;
    const std::vector<EnemyRules>& enemies = workspace.tab->config->draft.rules().enemies;
    const TuningSubject::Kind kind = question.subject.kind;
    const bool has_figure = kind == TuningSubject::Kind::Weapon || kind == TuningSubject::Kind::Enemy;
    return has_figure && question.target < enemies.size() ? &enemies[question.target] : nullptr;
}

void play_figure_clip(Workspace& workspace, FigureClip clip) {
    FigureView& figure = workspace.tuning.figure;
    const bool same = std::exchange(figure.clip, clip) == clip;
    figure.playing = !same || !figure.playing;
    if (!same) figure.tick = 0;
    workspace.tuning.figure_began = workspace.now - seconds_of(figure.tick);
}

void step_figure(Workspace& workspace) {
    constexpr int kLongestFrameTicks = 10 * kTicksPerSecond;
    FigureView& figure = workspace.tuning.figure;
    const EnemyRules* enemy = viewed_enemy(workspace);
    figure.playing = false;
    if (!enemy) return;
    const int shown = viewed_frame(workspace, *enemy);
    for (int i = 0; i < kLongestFrameTicks && viewed_frame(workspace, *enemy) == shown; ++i) ++figure.tick;
}

bool figure_is_playing(const Workspace& workspace) {
    return workspace.tab && !workspace.play && workspace.tuning.open && !workspace.panels_hidden &&
           workspace.tuning.figure.playing && viewed_enemy(workspace) != nullptr;
}

bool animate_figure(Workspace& workspace) {
    constexpr double kSecondsBeforeItStartsAgain = 3600;
    if (!figure_is_playing(workspace)) return false;
    TuningBench& bench = workspace.tuning;
    const int shown = viewed_frame(workspace, *viewed_enemy(workspace));
    bench.figure.tick = static_cast<int>(
        std::fmod(std::max(0.0, workspace.now - bench.figure_began), kSecondsBeforeItStartsAgain) *
        kTicksPerSecond);
    return viewed_frame(workspace, *viewed_enemy(workspace)) != shown;
}

}  // namespace earshot
