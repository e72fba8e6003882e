#include <fmt/core.h>

#include "editor/cli/command.h"
#include "editor/solver/naming.h"
#include "formats/model/text.h"
#include "runtime/replay/replay_file.h"

namespace earshot::cli {
namespace {

std::string hash_digits(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

void print_rerun_json(const Replay& replay, const RerunResult& result) {
    Json notes = Json::array();
    for (const ReplayNote& note : replay.notes) {
        notes.items.push_back(Json::object()
                                  .set("tick", Json::integer(note.tick))
                                  .set("at", json_of(note.at))
                                  .set("text", Json::string(note.text)));
    }
    print(Json::object()
              .set("ticks", Json::integer(result.ticks))
              .set("outcome", Json::string(name_of(result.ending)))
              .set("hash", Json::string(hash_digits(result.hash)))
              .set("recorded_hash", Json::string(hash_digits(replay.hash)))
              .set("bot", replay.bot.empty() ? Json() : Json::string(replay.bot))
              .set("edits", Json::integer(static_cast<std::int64_t>(replay.edits.size())))
              .set("notes", std::move(notes)));
}

Result<int> run_replay(const std::string& file, const Common& common) {
    const auto bytes = read_file(file);
    if (!bytes) return fail(bytes);
    const auto replay = decode_replay(*bytes, file);
    if (!replay) return fail(replay);
    const auto result = rerun(*replay, {}, file);
    if (!result) return fail(result);

    if (common.json) {
        print_rerun_json(*replay, *result);
    } else {
        fmt::print("{}: {} after {} ({}), played by {}\n", one_line(file), name_of(result->ending),
                   time_at_tick(result->ticks), counted(result->ticks, "tick"), one_line(player_of(*replay)));
        for (const ReplayNote& note : replay->notes) {
            fmt::print("  {} at {:.1f},{:.1f}: {}\n", time_at_tick(note.tick), note.at.x, note.at.y,
                       one_line(note.text));
        }
        fmt::print("hash {}{}\n", hash_digits(result->hash), result->matches ? ", as recorded" : "");
    }
    if (result->matches) return kFine;
    warn(fmt::format("{} was recorded with hash {}: this Earshot plays it differently", one_line(file),
                     hash_digits(replay->hash)));
    return kFoundFault;
}

}  // namespace

Run declare_replay(CLI::App& command) {
    auto file = std::make_shared<std::string>();
    command.add_option("FILE", *file, "A .replay file")->required();
    return [file](const Common& common) { return run_replay(*file, common); };
}

}  // namespace earshot::cli
