#include "editor/cli/command.h"

#include <fmt/format.h>

#include <charconv>

#include "editor/checks/wording.h"
#include "formats/media/pack.h"
#include "formats/media/picture_file.h"
#include "formats/model/limits.h"
#include "formats/model/text.h"
#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"

namespace earshot::cli {

Result<LoadedLevel> load_level(const Path& file, const Common& common) {
    auto loaded = read_level(file, common.read_options());
    if (loaded && loaded->import && !loaded->import->tile_layers.empty())
        warn(file.string() + " holds more than a level can; earshot convert lists what is left out");
    return loaded;
}

Result<OpenedLevel> open_level(const Path& file, const Common& common) {
    auto loaded = load_level(file, common);
    if (!loaded) return fail(loaded);
    const Path project =
        common.project.empty() ? project_folder_of(loaded->level, file) : project_meant(common.project);

    if (!project.empty() && !is_project(project)) {
        warn(fmt::format("{} holds no rules or pictures, so the built-in ones stand in", project.string()));
    }
    auto rules = load_rules(project);
    if (!rules) return fail(rules);
    return OpenedLevel{file, std::move(loaded->level), std::move(loaded->remarks), project,
                       std::move(*rules)};
}

std::shared_ptr<const AssetPack> open_pictures(const Path& project) {
    PackSource source{project};
    auto pictures = std::make_shared<AssetPack>(load_pictures(source));
    if (!source.faults.empty()) warn(fallback_warning(source));
    return pictures;
}

std::shared_ptr<const AssetPack> pictures_for_checks(const Path& project) {
    return !project.empty() && is_present(project / "textures.json") ? open_pictures(project) : nullptr;
}

Result<std::vector<double>> parse_numbers(const std::string& text, char separator, std::size_t count,
                                          std::string_view option, std::string_view form) {
    std::vector<double> numbers;
    const std::string lower = lower_case(text);
    for (std::size_t start = 0; start <= lower.size();) {
        const std::size_t end = std::min(lower.find(separator, start), lower.size());
        const std::string_view part = trimmed(std::string_view(lower).substr(start, end - start));
        double number = 0;
        const auto parsed = std::from_chars(part.begin(), part.end(), number);
        const bool usable =
            parsed.ec == std::errc() && parsed.ptr == part.end() && std::abs(number) <= kMaxCoordinate;
        numbers.push_back(number);
        if (!usable || (end == lower.size() && numbers.size() != count)) {
            return fail("", std::string(option), fmt::format("expected {}, not \"{}\"", form, text));
        }
        start = end + 1;
    }
    return numbers;
}

Result<Vec2> parse_position(const std::string& text, std::string_view option) {
    const auto numbers = parse_numbers(text, ',', 2, option, "X,Y such as 2.5,14.5");
    if (!numbers) return fail(numbers);
    return Vec2{(*numbers)[0], (*numbers)[1]};
}

Result<Cell> parse_size(const std::string& text, std::string_view form, int least, int most) {
    const auto numbers = parse_numbers(text, 'x', 2, "--size", form);
    if (!numbers) return fail(numbers);
    const Vec2 size{(*numbers)[0], (*numbers)[1]};
    if (corner_of(cell_of(size)) != size || std::min(size.x, size.y) < least ||
        std::max(size.x, size.y) > most) {
        return fail("", "--size",
                    fmt::format("each side must be a whole number from {} to the limit of {}, not {}", least,
                                most, text));
    }
    return cell_of(size);
}

Result<> write_png(const Path& file, const Picture& picture) {
    if (lower_case(file.extension().string()) != ".png")
        return fail(file.string(), "", "does not end in .png");
    return replace_file(file, encode_png(picture));
}

std::string not_among(std::string_view typed, std::span<const std::string> names) {
    const auto meant = likely_meant(typed, names);
    return meant ? fmt::format(R"("{}" is not known; did you mean "{}"?)", one_line(typed), *meant)
                 : fmt::format(R"("{}" is not one of {})", one_line(typed), fmt::join(names, ", "));
}

CLI::Validator one_of(std::vector<std::string> names) {
    std::string shown = fmt::format("{{{}}}", fmt::join(names, ","));
    const auto settle = [names = std::move(names)](std::string& typed) {
        const auto found = std::ranges::find(names, lower_case(trimmed(typed)), lower_case);
        if (found == names.end()) return not_among(typed, names);
        typed = *found;
        return std::string();
    };
    return {settle, std::move(shown)};
}

Json json_of(Vec2 position) {
    return Json::array({Json::real(position.x), Json::real(position.y)});
}

Json json_of(std::span<const Problem> problems) {
    Json list = Json::array();
    for (const Problem& problem : problems) {
        list.items.push_back(Json::object()
                                 .set("rule", Json::string(problem.rule))
                                 .set("severity", Json::string(name_of(problem.severity)))
                                 .set("message", Json::string(problem.message))
                                 .set("at", problem.at ? json_of(*problem.at) : Json()));
    }
    return list;
}

void print(const Json& document) {
    fmt::print("{}", print_json(document, {.one_line_from = 2}));
}

void print_problem(std::FILE* stream, const std::string& file, const Problem& problem) {
    std::string line = problem_line(file, problem);
    const std::string word = fmt::format("{}:", name_of(problem.severity));
    const Tint tint = problem.severity == Severity::Error ? Tint::Red : Tint::Yellow;
    line.replace(line.find(word, file.size()), word.size(), tinted(stream, tint, word));
    fmt::print(stream, "{}\n", line);
}

void warn(std::string_view message) {
    fmt::print(stderr, "earshot: {} {}\n", tinted(stderr, Tint::Yellow, "warning:"), one_line(message));
}

void report(const Error& error) {
    fmt::print(stderr, "{} {}\n", tinted(stderr, Tint::Red, "earshot:"), describe(error));
}

}  // namespace earshot::cli
