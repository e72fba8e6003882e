#include <fmt/core.h>

#include "editor/cli/command.h"
#include "formats/model/text.h"

namespace earshot::cli {

Json json_of(Vec2 position) {
    return Json::array({Json::real(position.x), Json::real(position.y)});
}

Json json_of(const std::vector<Path>& files) {
    Json names = Json::array();
    for (const Path& file : files) names.items.push_back(Json::string(file.string()));
    return names;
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

void print(const Json& document, int one_line_from) {
    console::print("{}", console::json(print_json(document, {.one_line_from = one_line_from})));
}

void print_problem(std::FILE* stream, const std::string& file, const Problem& problem) {
    const std::string line = problem_line(file, problem);
    const std::string word = fmt::format("{}:", name_of(problem.severity));
    const TerminalStyle tint =
        problem.severity == Severity::Error ? TerminalStyle::Red : TerminalStyle::Yellow;
    const std::size_t at = line.find(word, file.size());
    console::print(stream, "{}{}{}\n", line.substr(0, at), styled(stream, tint, word),
                   line.substr(at + word.size()));
}

void warn(std::string_view message) {
    console::print(stderr, "earshot: {} {}\n", styled(stderr, TerminalStyle::Yellow, "warning:"), message);
}

void report(const Error& error) {
    console::print(stderr, "{} {}\n", styled(stderr, TerminalStyle::Red, "earshot:"), describe(error));
}

}  // namespace earshot::cli
