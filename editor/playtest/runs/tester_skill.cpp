#include "editor/playtest/runs/tester_skill.h"

#include <fmt/format.h>

#include <algorithm>

#include "editor/playtest/runs/recorded_runs.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

/// Each file that a tester saves holds all their earlier runs, and the last of those may have gone on since.
void add_run_once(std::vector<Replay>& runs, Replay run) {
    const auto same = std::ranges::find_if(runs, [&](const Replay& other) {
        return other.start.seed == run.start.seed && other.tester == run.tester &&
               *other.bundle == *run.bundle && are_one_run(other.commands, run.commands);
    });
    if (same == runs.end()) {
        runs.push_back(std::move(run));
    } else if (run.ticks() > same->ticks()) {
        *same = std::move(run);
    }
}

Result<std::vector<Replay>> read_playable_replays(const Path& file) {
    auto replays = read_replays(file);
    if (!replays) return replays;
    for (const Replay& replay : *replays) {
        if (replay.provenance.under_other_rules())
            return fail(
                file.string(), "",
                fmt::format("was {}, so it cannot be measured", other_rules_label(replay.provenance)));
        for (std::size_t edits = 0; edits <= replay.edits.size(); ++edits) {
            if (const auto bundle = bundle_after(replay, edits, file.string()); !bundle) return fail(bundle);
        }
    }
    return replays;
}

}  // namespace

Result<TesterSkill> fit_skill_to_files(std::span<const Path> paths, const FitOptions& options,
                                       const std::stop_token& stop) {
    const auto files = find_replays(paths);
    if (!files) return fail(files);
    TesterSkill result;
    std::vector<Replay> runs;
    for (const Path& file : *files) {
        if (stop.stop_requested()) break;
        auto replays = read_playable_replays(file);
        if (!replays) {
            result.skipped.push_back(replays.error());
            continue;
        }
        for (Replay& replay : *replays) add_run_once(runs, std::move(replay));
    }
    if (runs.empty() && !result.skipped.empty()) return std::unexpected(result.skipped.front());
    const auto fit = fit_skill(runs, options, stop);
    if (!fit)
        return fail(paths.size() == 1 ? paths.front().string() : "", "", fit.error().cause,
                    fit.error().advice);
    result.fit = *fit;
    return result;
}

std::string skill_name_for(const Path& file) {
    const std::string name = one_line(file.stem().stem().string());
    // A batch must not pass for one of a preset's.
    return name.empty() || skill_named(name) ? "fitted" : name;
}

std::string figure_text(const Skill& skill, const SkillFigure& figure) {
    return fmt::format("{}{}", skill.*figure.value, figure.unit);
}

std::string describe(const Skill& skill) {
    std::string text;
    for (const SkillFigure& figure : kSkillFigures) {
        text += text.empty() ? std::string(figure.title) : ", " + lower_case(figure.title);
        text += " " + figure_text(skill, figure);
    }
    return text;
}

std::string unfitted_warning(const SkillFit& fit) {
    std::vector<std::string> titles;
    for (std::size_t i = 0; i < kSkillFigures.size(); ++i) {
        if (fit.samples[i] < kMinFitSamples) titles.push_back(lower_case(kSkillFigures[i].title));
    }
    if (titles.empty()) return {};
    return fmt::format(
        "The replays show too little to tell {}, so the typical skill stands in. Add more runs.",
        fmt::join(titles, " or "));
}

}  // namespace earshot
