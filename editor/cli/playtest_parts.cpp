#include <fmt/format.h>

#include <set>

#include "editor/cli/playtest.h"
#include "editor/playtest/runs/results_json.h"
#include "editor/playtest/runs/skill_file.h"
#include "formats/model/text.h"

namespace earshot::cli {
namespace {

constexpr std::size_t kMaxRowsPrinted = 40;

}  // namespace

Result<std::optional<Skill>> chosen_skill(const PlaytestArguments& arguments) {
    if (arguments.skill.empty()) return std::nullopt;
    return find_skill(arguments.skill);
}

Batch batch_to_play(const PlaytestArguments& arguments, int default_runs) {
    const Batch whole{arguments.seed, arguments.runs.value_or(arguments.merge.empty() ? default_runs : 0),
                      arguments.jobs, arguments.record, Path(arguments.level).stem().string()};
    return whole.part(arguments.shard.value_or(Shard()));
}

Result<> check_new_seeds(const Batch& batch, std::span<const std::uint64_t> merged) {
    const auto first = std::ranges::lower_bound(merged, batch.first_seed);
    if (first == merged.end() || *first >= batch.first_seed + batch.runs) return {};
    return fail("", "--seed", fmt::format("a merged batch already has the run with seed {}", *first),
                fmt::format("Try --seed {}.", merged.back() + 1));
}

void warn_of_missing_shards(std::span<const std::optional<Shard>> shards) {
    std::map<int, std::set<int>> by_count;
    for (const std::optional<Shard>& shard : shards) {
        if (shard) by_count[shard->count].insert(shard->index);
    }
    for (const auto& [count, present] : by_count) {
        const int missing = count - static_cast<int>(present.size());
        if (missing == 0) continue;
        int first = 1;
        while (present.contains(first)) ++first;
        warn(fmt::format("this is not the whole batch: it lacks shard {}/{}{}", first, count,
                         missing > 1 ? fmt::format(" and {} more", missing - 1) : ""));
    }
}

Result<Bundle> open_other_version(const Path& file, const Rules& rules,
                                  std::shared_ptr<const AssetPack> pictures, const CommonOptions& common) {
    auto other = open_level(file, common);
    if (!other) return fail(other);
    if (other->project.empty()) return Bundle{std::move(other->level), rules, std::move(pictures)};
    return Bundle{std::move(other->level), std::move(other->rules), open_pictures(other->project)};
}

Result<> check_report_place(const Path& file) {
    if (file.empty()) return {};
    if (const std::string ending = lower_case(file.extension().string());
        ending != ".html" && ending != ".htm")
        return fail(file.string(), "", "does not end in .html");
    return make_folder(absolute_path(file).parent_path());
}

void print_figures(std::span<const ReportFigure> figures) {
    for (const ReportFigure& figure : figures)
        console::print("  {:<17}{}  {}\n", figure.title,
                       styled(stdout, TerminalStyle::Bold, fmt::format("{:>6}", figure.value)),
                       figure.detail);
}

void print_table(const ResultTable& table) {
    if (table.rows.empty()) return;
    const auto rows = std::span(table.rows).first(std::min(table.rows.size(), kMaxRowsPrinted));
    const auto line = [&](const std::vector<std::string>& cells) {
        std::string text;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            std::size_t width = table.headings[column].size();
            for (const ResultRow& row : rows) width = std::max(width, code_points(row.cells[column]).size());
            text += fmt::format("{:<{}}", cells[column], width + 2);
        }
        return std::string(trimmed(text));
    };
    console::print("\n{}\n  {}\n", styled(stdout, TerminalStyle::Bold, table.title),
                   styled(stdout, TerminalStyle::Dim, line(table.headings)));
    for (const ResultRow& row : rows) {
        console::print("{} {}\n", row.warns ? styled(stdout, TerminalStyle::Yellow, "!") : console::Raw{" "},
                       line(row.cells));
        for (const std::string& note : row.notes) console::print("     {}\n", note);
    }
    if (rows.size() < table.rows.size()) console::print("  and {} more\n", table.rows.size() - rows.size());
    if (!table.explanation.empty())
        console::print("  {}\n", styled(stdout, TerminalStyle::Dim, table.explanation));
}

void print_comparison(const BatchComparison& comparison) {
    console::print("\n{}\n", styled(stdout, TerminalStyle::Bold, "Compared with " + comparison.name));
    for (const MetricComparison& contrast : comparison.metrics)
        console::print("  {:<21}{:<20}{}\n", contrast.title, contrast.values, contrast.verdict);
    console::print("{}\n", comparison.caveat);
}

void print_batch_json(Json document, const PlaytestArguments& arguments,
                      const std::optional<BatchComparison>& comparison) {
    set_shard(document, arguments.shard);
    if (comparison) set_comparison(document, *comparison);
    if (!arguments.report.empty()) document.set("report", Json::string(path_in_report(arguments.report)));
    print(document);
}

}  // namespace earshot::cli
