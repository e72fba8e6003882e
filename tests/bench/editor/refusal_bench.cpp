#include "formats/model/limits.h"
#include "tests/bench/table/measure.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

/// `part` over and over between `head` and `tail`, to the size of the largest file that is opened at all.
std::string largest_file(std::string_view head, std::string_view part, std::string_view tail) {
    std::string text(head);
    while (text.size() + part.size() + tail.size() <= kMaxFileBytes) text += part;
    return text.append(tail);
}

/// `earshot info` on files of 64 MB that each pass a limit or are cut off.
EARSHOT_BENCHMARK(refusal) {
    const std::string long_key = R"({")" + std::string(40, 'k') + R"(":)";
    const std::vector<std::array<std::string, 4>> files{
        {"a.earshot", "[", "0,", "0]"},
        {"a.earshot", "[", long_key + long_key + long_key + "0}}},", "0]"},
        {"a.earshot", R"({"earshot": 1, "grid": [")", "0", ""},
        {"a.earshot", R"({"earshot": 1, "grid": [)", '"' + std::string(8192, '0') + "\",\n", R"("0"]})"},
        {"a.earshot", R"({"level": {"enemies": [)",
         R"({"type": "demon", "position": {"x": 1.5, "y": 1.5, "theta": 0}},)", "{}]}}"},
        {"a.earshot", "{", "/**/", "}"},
        {"a.tmx", "<map>", "<a/>", "</map>"},
        {"a.tmx", "<map>", R"(<a b="" c=""/>)" + std::string(36, 'x'), "</map>"},
    };
    const TempFolder folder;
    ProgramCost worst{in_seconds(0), in_bytes(0)};
    for (const auto& [name, head, part, tail] : files) {
        const Path file = folder.write(name, largest_file(head, part, tail));
        const ProgramCost cost = run_and_measure({built_program("earshot"), "info", file});
        require_true(cost.status == 2, "an oversized file was not refused: " + cost.output);
        worst.processor.value = std::max(worst.processor.value, cost.processor.value);
        worst.peak_memory.value = std::max(worst.peak_memory.value, cost.peak_memory.value);
    }
    table.add(
        {"Refusing a file of 64 MB, worst of eight kinds", worst.processor, "", {}, at_most(in_seconds(2))});
    table.add({"… its peak memory", worst.peak_memory, "", {}, at_most(in_bytes(500e6))});
}

}  // namespace
}  // namespace earshot
