#pragma once

#include "editor/app/workspace/workspace.h"
#include "editor/document/tools/tool.h"
#include "runtime/player/input/input_event.h"

namespace earshot {

/// What a held mouse button is doing on the map.
enum class MapDrag : std::uint8_t { None, Pan, Stroke, Camera, CameraTurn, Probe, Marker, Aim, Menu };

struct MapPointer {
    std::optional<Vec2> pixel;  ///< Empty while it is off the map.
    Modifiers modifiers;
    bool space_held = false;
    MapDrag drag = MapDrag::None;
    MouseButton button = MouseButton::Left;
    std::size_t probe = 0;  ///< For MapDrag::Probe.
    Vec2 pressed_at;
    bool on_wall = false;    ///< See Pointer.
    bool menu_open = false;  ///< While the context menu is, the pointer stays where it opened that.
};

/// Where the front tab's map is on screen, which part of it shows, and the pointer on it. All but the first
/// few functions need a tab.
class MapViewport {
public:
    // Zooms, in points a cell.
    static constexpr double kMinReadableZoom = 12;
    static constexpr double kWorkingZoom = 18;
    /// A press that strays less than this many points is a click.
    static constexpr double kClickSlop = 4;

    explicit MapViewport(Workspace& workspace);

    MapPointer pointer;
    /// Empty while it is off the map.
    std::optional<Pointer> pointer_on_map() const;

    Box screen() const { return screen_; }
    double scale() const { return scale_; }
    /// The view follows at the next `update`.
    void set_screen(Box screen, double scale);

    /// Pixels at the foot of the screen that a fitted map leaves free, or if negative, overruns. They keep it
    /// still under the pointer while the Problems panel shrinks or grows.
    double reserved_below = 0;

    /// Whether the 3D view has the map's place.
    bool in_3d() const { return workspace_.mode() == Mode::Edit && workspace_.tab().view_3d.on; }
    /// Play has its own. In 3D it is the one that lies on the ground, and `pointer` is in its pixels.
    const MapView& view() const { return in_3d() ? ground_view_ : camera().view; }
    /// The step on the map that goes that way on screen.
    Cell step_on_map(Cell on_screen) const;
    /// Fits a map of that size, unless the designer has panned or zoomed. True if it did.
    bool update(Cell map_size);
    /// It does not stop the fitting, so a view that follows a player needs it after each `update`.
    void look_at(Vec2 at, double zoom_points);

    void fit() { camera().fits = true; }
    /// About the pointer if it is on the map, or else its middle.
    void zoom(double factor);
    void pan(Vec2 pixels);
    Scroll interpret_scroll(const InputEvent& event);
    /// Pans or zooms.
    void scroll(const InputEvent& event);
    ScrollReader scroll_reader;
    /// Pans there, and zooms in if cells are too small to work on.
    void centre_on(Vec2 at);
    /// The same, only if the place is out of view.
    void reveal(Vec2 at);

    /// Keeps the cameras and probes over the same ground when the map grows or shrinks at its top or left.
    void follow_origin();
    /// For when the pointer has moved. See `Tab::pointed_cell`.
    void note_pointed_cell();
    bool shows_rulers() const;

    /// Whether the first-person preview's camera stands on the map.
    bool shows_preview_camera() const;
    /// The camera or the pinned probe under a pixel, which a press drags whatever the tool; else None.
    MapDrag handle_at(Vec2 pixel) const;

    void add_view_actions(ActionTable& table);
    void add_overlay_actions(ActionTable& table);

private:
    const MapCamera& camera() const;
    MapCamera& camera();
    void stop_fitting();

    Workspace& workspace_;
    Box screen_;
    double scale_ = 1;
    MapView ground_view_;
    Vec2 noted_pixel_;
};

}  // namespace earshot
