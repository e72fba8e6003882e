#include "editor/app/files/last_session.h"

#include "editor/app/map/free_camera.h"
#include "formats/json/json_reader.h"
#include "formats/model/limits.h"
#include "formats/project/project_folder.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

Json session_place(Vec2 at) {
    return Json::object().set("x", Json::real(at.x)).set("y", Json::real(at.y));
}

/// The level may have shrunk since.
Vec2 read_session_place(const JsonReader& place, Cell map_size) {
    const auto axis = [&](std::string_view key, int side) {
        return std::clamp<double>(place[key].number(-kMaxMapSide, 2 * kMaxMapSide), 0, side);
    };
    return {axis("x", map_size.x), axis("y", map_size.y)};
}

Json session_tab(const Tab& tab) {
    Json overlays = Json::array();
    for (const Overlay overlay : kOverlays) {
        if (tab.overlays.is_on(overlay))
            overlays.items.push_back(Json::string(info_of(tab.overlays.mode_of(overlay)).name));
    }
    Json stored = Json::object();
    stored.set("file", Json::string(tab.file.string()))
        .set("overlays", std::move(overlays))
        .set("camera", session_place(tab.preview_pose.at)
                           .set("theta", Json::real(wrap_angle(tab.preview_pose.theta)))
                           .set("pitch", Json::real(tab.view_3d.pitch))
                           .set("height", Json::real(tab.view_3d.height)))
        .set("in_3d", Json::boolean(tab.view_3d.on));
    const MapView& view = tab.edit_camera.view;
    const double zoom_points = std::clamp(view.zoom / view.scale, MapView::kMinZoom, MapView::kMaxZoom);
    if (!tab.edit_camera.fits)
        stored.set("map", session_place(view.centre).set("zoom", Json::real(zoom_points)));
    return stored;
}

/// A view that cannot be read leaves the tab as a newly opened one.
void restore_views(Tab& tab, const Json& json) {
    FirstError fault;
    const JsonReader stored(json, fault);
    const Cell size = tab.level().tiles.size();
    const JsonReader camera = stored["camera"];
    const Viewpoint eye{{read_session_place(camera, size), camera["theta"].number(-kFullTurn, kFullTurn)},
                        camera["pitch"].number(kMinCameraPitch, kMaxCameraPitch),
                        camera["height"].number(kEyeHeight, kMaxCameraHeight)};
    MapCamera map_camera;
    if (const JsonReader map = stored["map"]; map.present()) {
        map_camera = {{.centre = read_session_place(map, size),
                       .zoom = map["zoom"].number(MapView::kMinZoom, MapView::kMaxZoom)},
                      false};
    }
    if (fault.error) return;
    tab.set_eye(eye);
    tab.edit_camera = map_camera;
    tab.view_3d.on = stored["in_3d"].boolean_or(false);
    for (const JsonReader& name : stored.list("overlays")) {
        const auto mode = std::ranges::find(overlay_modes(), name.string(), &ModeInfo::name);
        if (mode != overlay_modes().end()) tab.overlays.show(mode->mode);
    }
}

}  // namespace

LastSession::LastSession(const Environment& environment, Workspace& workspace, Opening& opening)
    : environment_(environment), workspace_(workspace), opening_(opening) {
    constexpr int kMaxSide = 32'000;
    const Json json = read();
    FirstError fault;
    const JsonReader stored = JsonReader(json, fault)["window"];
    const WindowState last{{std::max(stored["width"].integer(1, kMaxSide), kMinWindowSize.x),
                            std::max(stored["height"].integer(1, kMaxSide), kMinWindowSize.y)},
                           stored["maximized"].boolean_or(false)};
    if (!fault.error) window = last;
}

Json LastSession::read() const {
    const auto text = read_file(file());
    auto json = text ? parse_json(*text, file().string()) : fail(text);
    return json && json->root.kind == Json::Kind::Object ? std::move(json->root) : Json::object();
}

std::vector<Error> LastSession::restore() {
    stored_files_.emplace();
    lock_ = FileLock::try_lock(environment_.folders.state / "session.lock");
    if (!lock_) return {};
    const Json json = read();
    FirstError fault;
    const JsonReader root(json, fault);
    const std::vector<std::string> recent_files = workspace_.preferences.recent_files;
    std::vector<Error> errors;

    if (const Path folder = root["project"].string_or(""); !folder.empty()) {
        stored_files_->push_back(folder);
        const Result<> opened = is_project(folder) ? opening_.open_project(folder)
                                                   : fail(folder.string(), "", "is no longer a project");
        if (!opened) errors.push_back(opened.error());
    }
    for (const JsonReader& stored : root.list("tabs")) {
        const Path level = stored["file"].string();
        if (level.empty()) continue;
        stored_files_->push_back(level);
        if (const Result<> opened = opening_.open_level(level)) {
            restore_views(workspace_.tab(), *stored.json());
        } else {
            errors.push_back(opened.error());
        }
    }
    const Path front = root["front"].string_or("");
    if (const SharedTab tab = workspace_.tab_of_file(front)) {
        workspace_.show_tab(tab);
    } else if (workspace_.project_page() != nullptr && workspace_.project_page()->folder() == front) {
        workspace_.show_project_page();
    }
    workspace_.preferences.recent_files = recent_files;
    return errors;
}

std::vector<Path> LastSession::open_files() const {
    std::vector<Path> files;
    if (const ProjectPage* page = workspace_.project_page()) files.push_back(page->folder());
    for (const SharedTab& tab : workspace_.tabs()) {
        if (!tab->file.empty()) files.push_back(tab->file);
    }
    return files;
}

void LastSession::update() {
    if (lock_ && stored_files_ != open_files()) save();
}

void LastSession::save() {
    if (!stored_files_) return;
    stored_files_ = open_files();
    // A further editor that has nothing open leaves the tabs of the first.
    if (!lock_ && stored_files_->empty()) return;
    Json tabs = Json::array();
    for (const SharedTab& tab : workspace_.tabs()) {
        if (!tab->file.empty()) tabs.items.push_back(session_tab(*tab));
    }
    const ProjectPage* page = workspace_.project_page();
    const Path project = page != nullptr ? page->folder() : Path();
    Json root = Json::object();
    root.set("window", Json::object()
                           .set("width", Json::integer(window.size.x))
                           .set("height", Json::integer(window.size.y))
                           .set("maximized", Json::boolean(window.maximized)))
        .set("project", Json::string(project.string()))
        .set("front", Json::string((workspace_.has_tab() ? workspace_.tab().file : project).string()))
        .set("tabs", std::move(tabs));
    // It holds no work, and Recovery tells of a folder that cannot be written.
    [[maybe_unused]] const Result<> written = replace_file(file(), print_json(root));
}

}  // namespace earshot
