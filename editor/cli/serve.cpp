#include <fmt/core.h>

#include <utility>

#include "editor/cli/match_output.h"
#include "editor/cli/tick_pacer.h"
#include "formats/bundle/sounds.h"
#include "formats/files/file_watch.h"
#include "formats/game/rules_file.h"
#include "formats/media/pack.h"
#include "formats/prefab/stamp_library.h"
#include "formats/project/level_file.h"
#include "formats/project/prefab_files.h"
#include "formats/project/project_folder.h"
#include "runtime/player/enet/enet_link.h"

namespace earshot::cli {
namespace {

constexpr double kFileLookSeconds = 0.25;

struct ServeRequest {
    std::vector<std::string> files;
    std::string address{kLoopback};
    int port = kDefaultPort;
    std::string code;
    double seconds = 0;
    std::string mode = "deathmatch";
    int frags = MatchSettings{}.frag_limit;
    int minutes = MatchSettings{}.seconds / 60;
};

/// An arena's files, read again whenever they change.
class ServedFile {
public:
    explicit ServedFile(Path file) : file_(std::move(file)), watch_({file_}) {}

    const Path& file() const { return file_; }
    bool changed() const { return watch_.changed() || more_.changed(); }

    /// Nothing if it would play as it did.
    Result<std::optional<HostedArena>> read(const CommonOptions& common) {
        // Watched from before the reading, so that a change during it is not missed.
        watch_ = FileWatch({file_});
        more_ = FileWatch(more_.files());
        Result<OpenedLevel> opened = open_level(file_, common);
        if (!opened) return fail(opened);
        std::vector<Path> files = files_of(opened->level, file_);
        if (!opened->project.empty())
            files.insert(files.end(), {rules_path(opened->project), game_definition_path(opened->project)});
        const StampLibrary prefabs(prefab_folder(opened->project, file_), StampKind::Prefab);
        for (const Entity& instance : opened->level.instances())
            files.push_back(prefabs.file_of(instance.type));
        if (files != more_.files()) more_ = FileWatch(std::move(files));
        if (!pictures_ || project_ != opened->project) pictures_ = open_pictures(opened->project);
        project_ = opened->project;

        if (!opened->level.is_arena())
            warn(fmt::format("{} has no spawn points, so everybody begins at its player start",
                             file_.string()));
        Result<HostedArena> arena = prepare_arena(std::move(opened->level), opened->rules, pictures_);
        if (!arena) return fail(arena);
        PackSource source{project_};
        append_sounds(arena->bytes, opened->rules, [&] { return load_sounds(source); });
        if (std::exchange(bytes_, arena->bytes) == arena->bytes) return std::nullopt;
        return std::move(*arena);
    }

private:
    Path file_;
    FileWatch watch_;
    FileWatch more_;
    Path project_;
    std::shared_ptr<const AssetPack> pictures_;
    std::string bytes_;
};

void push_changed_files(Server& server, std::vector<ServedFile>& files, const CommonOptions& common) {
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (!files[index].changed()) continue;
        auto arena = files[index].read(common);
        if (!arena) {
            warn(describe(arena.error()) + " The match continues with the previous version.");
        } else if (*arena) {
            server.push(std::move(**arena), index);
            print_match_news(fmt::format("Pushed {}", files[index].file().string()));
        }
    }
}

void print_match_result(const Server& server) {
    const Standings& standings = server.match().standings();
    if (!standings.over || standings.results_ticks > 0) return;
    print_match_news(standings.winner < 0 ? "The match is a draw"
                                          : fmt::format("{} wins", server.name_in(standings.winner)));
}

void print_served(const Server& server, int port, const CommonOptions& common) {
    if (!common.json) {
        print_scores(server.participants());
        return;
    }
    Json players = Json::array();
    for (const Participant& player : server.participants()) players.items.push_back(json_of(player));
    print(Json::object().set("port", Json::integer(port)).set("players", std::move(players)));
}

Result<int> run_serve(const ServeRequest& request, const CommonOptions& common) {
    if (request.files.size() > kMaxArenas)
        return fail("", "LEVEL", fmt::format("a rotation has at most {} arenas", kMaxArenas));
    Result<Listening> listening = listen_on(request.address, request.port, request.code);
    if (!listening) return fail(listening);

    const MatchSettings settings{request.mode == "deathmatch" ? MatchMode::Deathmatch : MatchMode::GunRace,
                                 request.frags, request.minutes * 60};
    std::vector<ServedFile> files(request.files.begin(), request.files.end());
    std::optional<Server> server;
    for (ServedFile& file : files) {
        auto arena = file.read(common);
        if (!arena) return fail(arena);
        if (server) {
            server->add_arena(std::move(**arena));
        } else {
            server.emplace(std::move(**arena), settings);
        }
    }
    server->listen(std::move(listening->link), request.code);
    server->on_presence = [](const Presence& presence) { print_match_news(describe(presence)); };
    server->after_tick = [&](const Match&) { print_match_result(*server); };

    TickPacer time(request.seconds);
    print_match_news(fmt::format("{} in {}, listening on {}", name_of(settings.mode),
                                 display_name(server->arena().level, files.front().file()),
                                 listening->address));
    double unlooked = 0;
    while (const std::optional<double> seconds = time.wait(server->ticks_to_next_snapshot())) {
        server->advance(*seconds);
        unlooked += *seconds;
        if (unlooked < kFileLookSeconds) continue;
        unlooked = 0;
        push_changed_files(*server, files, common);
    }
    print_served(*server, listening->port, common);
    return kExitOk;
}

}  // namespace

Run declare_serve(CLI::App& command) {
    auto request = std::make_shared<ServeRequest>();
    command.add_option("LEVEL", request->files, "The arena; several are played in rotation")->required();
    command.add_option("--bind", request->address, "The address to listen on; any but loopback needs --code")
        ->type_name("ADDR")
        ->capture_default_str();
    command.add_option("--port", request->port, "The UDP port; 0 picks a free one, and prints it")
        ->type_name("N")
        ->capture_default_str();
    command.add_option("--code", request->code, "The code that players need to join")->type_name("CODE");
    add_seconds_option(command, request->seconds);
    command.add_option("--mode", request->mode, "The kind of match")
        ->transform(one_of({"deathmatch", "gun-race"}))
        ->capture_default_str();
    command.add_option("--frags", request->frags, "The score that wins a deathmatch")
        ->check(CLI::Range(1, kMaxFrags))
        ->capture_default_str();
    command.add_option("--minutes", request->minutes, "The time limit of each match")
        ->check(CLI::Range(1, kMaxMatchMinutes))
        ->capture_default_str();
    return [request](const CommonOptions& common) { return run_serve(*request, common); };
}

}  // namespace earshot::cli
