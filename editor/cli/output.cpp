#include <fmt/core.h>

#include "editor/cli/command.h"
#include "formats/media/picture_file.h"
#include "formats/model/text.h"

namespace earshot::cli {

Result<> write_png(const Path& file, const Picture& picture) {
    if (lower_case(file.extension().string()) != ".png")
        return fail(file.string(), "", "does not end in .png");
    return replace_file(file, encode_png(picture));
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
