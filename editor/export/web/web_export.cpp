#include "editor/export/web/web_export.h"

#include <zlib.h>

#include <algorithm>

#include "editor/analysis/checks/checks.h"
#include "editor/export/web/needed_media.h"
#include "editor/export/web/zip_file.h"
#include "formats/media/pack.h"
#include "formats/model/html.h"
#include "runtime/player/storage/campaign_loadout.h"

namespace earshot {
namespace {

constexpr std::string_view kPageFile = "index.html";
constexpr std::string_view kModuleFile = "earshot.wasm";
constexpr std::string_view kOfflineFile = "earshot-offline.js";
constexpr std::string_view kPackFile = "earshot.pack";
// Both stand in runtime/player/page/index.html.
constexpr std::string_view kTitleSlot = "{{title}}";
constexpr std::string_view kOwnPageMark = R"(<meta name="generator" content="Earshot">)";

bool is_exported_page(std::string_view bytes) {
    return bytes.contains(kOwnPageMark);
}

Result<std::string> read_built_file(std::string_view name) {
    const Path file = data_folder() / "web" / name;
    if (is_present(file)) return read_file(file);
    return fail(
        file.string(), "", "is missing, as Earshot was built without its browser player",
        "Run scripts/build, which installs clang-19, lld-19, wasi-libc, libc++ and compiler-rt for wasm32, "
        "and esbuild. Or install those yourself, and build with -DEARSHOT_WEB=ON.");
}

std::string with_title(std::string page, std::string_view title) {
    const std::string text = escaped_html(title);
    for (std::size_t at = page.find(kTitleSlot); at != std::string::npos;
         at = page.find(kTitleSlot, at + text.size())) {
        page.replace(at, kTitleSlot.size(), text);
    }
    return page;
}

/// As a zlib stream, which a browser inflates by itself and which ends with a checksum.
Result<std::string> deflated(const std::string& bytes) {
    const auto length = static_cast<uLong>(bytes.size());
    uLongf size = compressBound(length);
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                 length) != Z_OK) {
        return fail(std::string(kPackFile), "", "there is not enough memory to compress it");
    }
    packed.resize(size);
    return packed;
}

void add_track(WebPack& pack, PackSource& source, const std::string& name) {
    if (pack.tracks.contains(name)) return;
    std::string bytes = load_music_file(source, name);
    if (bytes.empty()) return;
    const auto same = std::ranges::find(pack.music_files, bytes);
    pack.tracks[name] = static_cast<int>(same - pack.music_files.begin());
    if (same == pack.music_files.end()) pack.music_files.push_back(std::move(bytes));
}

void add_music(WebPack& pack, PackSource& source) {
    const Playlist& playlist = pack.playlist;
    for (const PlaylistStage& stage : playlist.stages) add_track(pack, source, stage.level.settings.music);
    if (has_story(playlist)) add_track(pack, source, playlist.rules.menu_music);
}

}  // namespace

Result<WebSite> make_web_site(Playlist playlist, const std::string& title, const UnsavedFiles& unsaved) {
    apply_campaign_loadout(playlist);
    WebSite site{.warnings = playlist.notices};
    PackSource source{playlist.project};
    source.unsaved = unsaved;
    WebPack pack{title, std::move(playlist), load_pictures(source)};
    for (const PlaylistStage& stage : pack.playlist.stages) {
        std::vector<Problem> problems = export_refusals({stage.level, pack.playlist.rules, &pack.pictures});
        if (problems.empty()) continue;
        site.refused.push_back(
            {stage.file.empty() ? stage.level.settings.name : stage.file.string(), std::move(problems)});
    }
    if (!site.refused.empty()) return site;

    auto module = read_built_file(kModuleFile);
    if (!module) return fail(module);
    auto offline = read_built_file(kOfflineFile);
    if (!offline) return fail(offline);
    auto page = read_built_file(kPageFile);
    if (!page) return fail(page);

    if (std::ranges::any_of(pack.playlist.stages, &Level::is_arena, &PlaylistStage::level))
        site.warnings.emplace_back("a tester is alone in an arena on the web, and the page says so");
    pack.sounds = load_sounds(source);
    keep_needed_media(pack);
    add_music(pack, source);
    if (!source.faults.empty()) site.warnings.push_back(fallback_warning(source));
    const auto bytes = encode_web_pack(pack);
    if (!bytes) return fail(bytes);
    auto packed = deflated(*bytes);
    if (!packed) return fail(packed);
    site.files = {{kModuleFile, std::move(*module)},
                  {kPackFile, std::move(*packed)},
                  {kOfflineFile, std::move(*offline)},
                  {kPageFile, with_title(std::move(*page), title)}};
    return site;
}

WritePlan plan_web_site(const WebSite& site, const Path& folder) {
    WritePlan plan{.makes_folders = true};
    if (lower_case(folder.extension().string()) == ".zip" && !is_folder(folder)) {
        if (!site.files.empty())
            plan.add({folder, zip_of(site.files)},
                     {.kind = FileOrigin::Kind::Output, .is_output = is_exported_page});
        return plan;
    }
    for (const FileContent& file : site.files) {
        // The other files have Earshot in their names.
        const auto is_own = file.path == kPageFile ? is_exported_page : [](std::string_view) { return true; };
        plan.add({folder / file.path, file.bytes}, {.kind = FileOrigin::Kind::Output, .is_output = is_own});
    }
    return plan;
}

Result<WriteWarnings> write_web_site(const WritePlan& plan, const WriteContext& context) {
    std::error_code ignored;
    std::vector<std::pair<Path, std::filesystem::file_time_type>> replaced;
    for (const FileContent& file : plan.files) {
        if (is_present(file.path) && read_file(file.path) != file.bytes)
            replaced.emplace_back(file.path, std::filesystem::last_write_time(file.path, ignored));
    }
    auto written = write_plan(plan, context);
    if (!written) return written;
    // A browser keeps a file while its size and date match, and a date on the web is in whole seconds.
    for (const auto& [path, old_time] : replaced) {
        const auto next_second = old_time + std::chrono::seconds(1);
        if (std::filesystem::last_write_time(path, ignored) < next_second)
            std::filesystem::last_write_time(path, next_second, ignored);
    }
    return written;
}

std::string web_title(const Playlist& playlist, const Path& opened) {
    if (playlist.stages.size() == 1) return playlist.stages.front().level.settings.name;
    Path folder = absolute_path(opened);
    while (folder.filename() == "levels" || folder.filename() == "assets") folder = folder.parent_path();
    return folder.has_filename() ? folder.filename().string() : "Campaign";
}

}  // namespace earshot
