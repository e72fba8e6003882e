#include <fmt/core.h>

#include <optional>

#include "editor/analysis/solver/naming.h"
#include "editor/cli/writing.h"
#include "editor/playtest/runs/batch.h"
#include "editor/playtest/runs/skill_file.h"
#include "editor/playtest/runs/tester_skill.h"

namespace earshot::cli {
namespace {

struct FitArguments {
    std::vector<std::string> replays;
    std::string output;
    int jobs = 0;
};

void print_fit(const SkillFit& fit) {
    console::print("Fitted to {}\n\n", counted(fit.runs, "run"));
    std::string heading = fmt::format("  {:<11}{:<9}{:<9}", "", "fitted", "samples");
    for (const Skill& preset : skill_presets()) heading += fmt::format("{:<9}", preset.name);
    console::print("{}\n", styled(stdout, TerminalStyle::Dim, heading));
    for (std::size_t i = 0; i < kSkillFigures.size(); ++i) {
        const SkillFigure& figure = kSkillFigures[i];
        std::string presets;
        for (const Skill& preset : skill_presets())
            presets += fmt::format("{:<9}", figure_text(preset, figure));
        console::print(
            "  {:<11}{}{:<9}{}\n", figure.title,
            styled(stdout, TerminalStyle::Bold, fmt::format("{:<9}", figure_text(fit.skill, figure))),
            fit.samples[i], presets);
    }
}

Json fit_json(const SkillFit& fit, const std::string& file) {
    Json samples = Json::object();
    for (std::size_t i = 0; i < kSkillFigures.size(); ++i)
        samples.set(kSkillFigures[i].key, Json::integer(fit.samples[i]));
    Json document = Json::object();
    set_skill(document, fit.skill);
    document.set("runs", Json::integer(fit.runs))
        .set("samples", std::move(samples))
        .set("file", file.empty() ? Json() : Json::string(file));
    return document;
}

Result<TesterSkill> fit_with_progress(const FitArguments& arguments) {
    std::optional<Progress> progress;
    const auto on_run = [&progress](int total) {
        if (!progress) progress.emplace("Fitting", total);
        progress->advance();
    };
    return fit_skill_to_files(std::vector<Path>(arguments.replays.begin(), arguments.replays.end()),
                              {.jobs = arguments.jobs, .on_run = on_run});
}

Result<int> run_fit_skill(const FitArguments& arguments, const CommonOptions& common) {
    auto fitted = fit_with_progress(arguments);
    if (!fitted) return fail(fitted);
    for (const Error& error : fitted->skipped) warn("left out " + describe(error));
    SkillFit& fit = fitted->fit;
    if (const std::string warning = unfitted_warning(fit); !warning.empty()) warn(warning);
    fit.skill.name = skill_name_for(arguments.output);
    if (!arguments.output.empty()) {
        const auto is_skill = [](std::string_view bytes) { return parse_skill_file(bytes, {}).has_value(); };
        const auto written =
            write_files(plan_output(arguments.output, skill_file_text(fit.skill), is_skill), common);
        if (!written) return fail(written);
    }
    if (common.json) {
        print(fit_json(fit, arguments.output));
        return kExitOk;
    }
    print_fit(fit);
    if (arguments.output.empty()) {
        console::print("\nSave it with -o FILE.\n");
    } else {
        console::print("\nPlay with it: earshot playtest LEVEL --skill {}\n", arguments.output);
    }
    return kExitOk;
}

}  // namespace

Run declare_fit_skill(CLI::App& command) {
    auto arguments = std::make_shared<FitArguments>();
    command.add_option("REPLAYS", arguments->replays, "Replays of any levels, or folders of them")
        ->required();
    command.add_option("-o,--output", arguments->output, "Save the skill here, for playtest --skill")
        ->type_name("FILE");
    command.add_option("--jobs", arguments->jobs, "How many runs to play at once (one per core)")
        ->type_name("J")
        ->check(CLI::Range(1, kMaxJobs).description(""));
    return [arguments](const CommonOptions& common) { return run_fit_skill(*arguments, common); };
}

}  // namespace earshot::cli
