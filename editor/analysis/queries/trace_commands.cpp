#include "editor/analysis/queries/trace_commands.h"

#include <fmt/format.h>

#include <charconv>
#include <utility>

#include "formats/model/limits.h"
#include "formats/model/parse_real.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr std::string_view kHeaderAdvice =
    "Start the file with: # seed 0 difficulty normal weapons start level FILE";
constexpr std::string_view kCommandAdvice =
    "A line is: count forward strafe turn fire use reload weapon weapon_step [theta pitch]";
constexpr std::size_t kMaxQuotedBytes = 40;

/// Reads the words of one line, and keeps the first fault.
class LineReader {
public:
    explicit LineReader(std::string_view line) : rest_(line) {}

    const std::string& fault() const { return fault_; }
    bool at_end() const { return rest_.empty(); }
    std::string_view rest() { return std::exchange(rest_, {}); }

    void refuse(std::string cause) {
        if (fault_.empty()) fault_ = std::move(cause);
    }
    void refuse(std::string_view name, std::string_view wanted, std::string_view found) {
        refuse(fmt::format("{} must be {}, not \"{}\"", name, wanted,
                           one_line(found.substr(0, kMaxQuotedBytes))));
    }

    std::string_view word(std::string_view name) {
        if (at_end()) refuse(fmt::format("{} is missing", name));
        const std::string_view found = rest_.substr(0, rest_.find_first_of(" \t"));
        rest_ = trimmed(rest_.substr(found.size()));
        return found;
    }

    void expect(std::string_view keyword) {
        const std::string quoted = fmt::format("\"{}\"", keyword);
        if (const std::string_view found = word(quoted); lower_case(found) != keyword)
            refuse("the next word", quoted, found);
    }

    template <class Number>
    Number number(std::string_view name, Number min, Number max) {
        const std::string_view found = word(name);
        const std::string_view digits = found.substr(found.starts_with('+') ? 1 : 0);
        std::optional<Number> value;
        if constexpr (std::is_integral_v<Number>) {
            Number whole{};
            const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), whole);
            if (error == std::errc() && end == digits.data() + digits.size()) value = whole;
        } else {
            value = parse_real(digits);
        }
        if (value && *value >= min && *value <= max) return *value;
        refuse(name,
               fmt::format("a {}number from {} to {}", std::is_integral_v<Number> ? "whole " : "", min, max),
               found);
        return {};
    }

private:
    std::string_view rest_;
    std::string fault_;
};

void read_header(LineReader& line, TraceCommands& trace) {
    line.expect("seed");
    trace.seed = line.number<std::uint64_t>("the seed", 0, std::numeric_limits<std::uint64_t>::max());
    line.expect("difficulty");
    trace.difficulty = line.word("the difficulty");
    line.expect("weapons");
    const std::string weapons = lower_case(line.word("the choice of weapons"));
    if (weapons != "start" && weapons != "all") line.refuse("weapons", "start or all", weapons);
    trace.all_weapons = weapons == "all";
    line.expect("level");
    trace.level = line.rest();
    if (trace.level.empty()) line.refuse("the level's file is missing");
}

RepeatedCommand read_command(LineReader& line) {
    RepeatedCommand read{line.number("count", 0, kMaxTraceTicks)};
    Command& command = read.command;
    command.forward = line.number("forward", -1, 1);
    command.strafe = line.number("strafe", -1, 1);
    command.turn = line.number("turn", -1, 1);
    command.fire = line.number("fire", 0, 1) == 1;
    command.use = line.number("use", 0, 1) == 1;
    command.reload = line.number("reload", 0, 1) == 1;
    command.weapon = line.number("weapon", -1, kMaxWeapons - 1);
    command.weapon_step = line.number("weapon_step", -1, 1);
    if (line.at_end()) return read;
    command.view = {line.number("theta", -kMaxCoordinate, kMaxCoordinate),
                    line.number("pitch", -kMaxCoordinate, kMaxCoordinate)};
    if (command.turn != 0) line.refuse("turn must be 0 on a line that sets theta and pitch");
    if (!line.at_end()) line.refuse("there is more after pitch");
    return read;
}

std::string line_place(int number) {
    return fmt::format("line {}", number);
}

}  // namespace

Result<TraceCommands> read_trace_commands(std::string_view text, const std::string& file) {
    if (is_utf16(text)) return fail(file, "", "is UTF-16 text", "Save it as UTF-8.");
    text = without_byte_order_mark(text);
    TraceCommands trace;
    int ticks = 0;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view content = trimmed(text.substr(0, end));
        text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
        if (content.empty()) continue;
        if (trace.header_line == 0) {
            trace.header_line = number;
            LineReader line(trimmed(content.substr(1)));
            if (!content.starts_with('#')) line.refuse("the header is missing");
            read_header(line, trace);
            if (!line.fault().empty())
                return fail(file, line_place(number), line.fault(), std::string(kHeaderAdvice));
        } else if (!content.starts_with('#')) {
            LineReader line(trimmed(content.substr(0, content.find('#'))));
            const RepeatedCommand command = read_command(line);
            if (!line.fault().empty())
                return fail(file, line_place(number), line.fault(), std::string(kCommandAdvice));
            ticks += command.ticks;
            if (ticks > kMaxTraceTicks)
                return fail(file, line_place(number),
                            fmt::format("the run is longer than {} ticks", kMaxTraceTicks));
            if (command.ticks > 0) trace.commands.push_back(command);
        }
    }
    if (trace.header_line == 0) return fail(file, "", "is empty", std::string(kHeaderAdvice));
    return trace;
}

Result<StartOptions> trace_start(const TraceCommands& trace, const Rules& rules, const std::string& file) {
    const Difficulty* difficulty = rules.difficulty(trace.difficulty);
    std::vector<std::string_view> names;
    for (const Difficulty& other : rules.difficulties) {
        names.emplace_back(other.name);
        if (difficulty == nullptr && lower_case(other.name) == lower_case(trace.difficulty))
            difficulty = &other;
    }
    if (!difficulty) {
        return fail(file, line_place(trace.header_line),
                    fmt::format("the rules have no difficulty \"{}\"", one_line(trace.difficulty)),
                    fmt::format("Choose from: {}.", fmt::join(names, ", ")));
    }
    StartOptions start{.seed = trace.seed, .difficulty = difficulty->name};
    if (trace.all_weapons) {
        start.loadout = full_loadout(rules);
        start.loadout->held = start.loadout->wanted = 0;
    }
    return start;
}

}  // namespace earshot
