#include "editor/project/tuning/figure_viewer.h"

#include <fmt/core.h>

#include "editor/drawing/canvas/strokes.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

constexpr Vec2 kViewerPlace{-2, 0};
constexpr int kZoneAlpha = 120;
/// A clip that plays once rests on its last frame for this long.
constexpr int kClipRestTicks = 30;
constexpr std::array<std::string_view, kFigureViews> kViewNames{
    "front", "front-left", "left", "back-left", "back", "back-right", "right", "front-right"};
constexpr std::array<std::pair<HitZone, std::string_view>, 3> kZoneNames{
    {{HitZone::Head, "Head"}, {HitZone::Body, "Body"}, {HitZone::Legs, "Legs"}}};

Enemy enemy_showing(const EnemyRules& rules, const FigureClips& clips, const FigureView& view) {
    Enemy enemy{.state_ticks = view.tick, .living = true};
    const auto once = [&](EnemyState state, int ticks) {
        enemy.state = state;
        enemy.state_ticks = std::min(view.tick % (ticks + kClipRestTicks), ticks - 1);
    };
    switch (view.clip) {
    case FigureClip::Idle: break;
    case FigureClip::Walk:
        enemy.state = EnemyState::Walk;
        enemy.step_ticks = view.tick;
        break;
    case FigureClip::Attack: once(EnemyState::Attack, ticks_to_reach(rules.weapon.attack_seconds)); break;
    case FigureClip::Pain: once(EnemyState::Pain, kPainTicks); break;
    case FigureClip::Death: once(EnemyState::Death, death_ticks(rules, clips)); break;
    }
    return enemy;
}

Picture flipped_if(Picture picture, bool mirrored) {
    if (!mirrored) return picture;
    const int width = picture.size().x;
    for_each_cell({{}, {width / 2, picture.size().y}},
                  [&](Cell pixel) { std::swap(picture[pixel], picture[{width - 1 - pixel.x, pixel.y}]); });
    return picture;
}

void draw_zone_key(Canvas& canvas, const PlotFrame& frame, const HitZones& zones,
                   std::optional<HitZone> pointed) {
    const double line = canvas.text_size("0").y;
    double top = frame.box.min.y;
    for (const auto& [zone, name] : kZoneNames) {
        const double factor = zone == HitZone::Body   ? 1
                              : zone == HitZone::Head ? zones.head_damage
                                                      : zones.leg_damage;
        canvas.disc({frame.box.min.x + 5 * frame.scale, top + line / 2}, 4 * frame.scale, zone_colour(zone));
        canvas.text({frame.box.min.x + 14 * frame.scale, top},
                    fmt::format("{} ×{}", name, plot_number(factor)),
                    pointed == zone ? colours::kInk : colours::kDimInk);
        top += line;
    }
}

}  // namespace

Figure viewed_figure(const EnemyRules& enemy, const AssetPack& pictures, const FigureView& view) {
    const FigureClips clips = find_figure_clips(&pictures, enemy.name);
    return figure_of(enemy_showing(enemy, clips, view), enemy, clips, {{}, kFullTurn / 2 + view.turn},
                     kViewerPlace);
}

std::optional<HitZone> zone_at(const Figure& figure, const HitZones& zones, Vec2 point) {
    const Vec2 to_board = Vec2{0, (point.x - 0.5) * figure.size.width} - kViewerPlace;
    const Aim aim{kViewerPlace, unit(to_board),
                  ((1 - point.y) * figure.size.height - kEyeHeight) / length(to_board)};
    const std::optional<FigureHit> hit = hit_figure(aim, figure, {}, zones);
    return hit ? std::optional(hit->zone) : std::nullopt;
}

Colour zone_colour(HitZone zone) {
    if (zone == HitZone::Body) return colours::kAccent;
    return zone == HitZone::Head ? colours::kError : colours::kSelection;
}

Picture zone_mask(const Figure& figure, const HitZones& zones) {
    const Picture& picture = *figure.picture;
    Picture mask(picture.size());
    for (int y = 0; y < picture.size().y; ++y) {
        // A shot fares the same at every solid pixel of a row, and at every clear one.
        std::array<std::optional<Colour>, 2> by_solidity;
        for (int x = 0; x < picture.size().x; ++x) {
            std::optional<Colour>& colour = by_solidity[is_solid(picture[{x, y}]) ? 1 : 0];
            if (!colour) {
                const auto zone =
                    zone_at(figure, zones, {(x + 0.5) / picture.size().x, (y + 0.5) / picture.size().y});
                colour = zone ? zone_colour(*zone) : 0;
            }
            mask[{x, y}] = *colour;
        }
    }
    return mask;
}

void FigurePainter::draw(Canvas& canvas, const PlotFrame& frame, const EnemyRules& enemy,
                         const std::shared_ptr<const AssetPack>& pictures, const FigureView& view) {
    const Figure figure = viewed_figure(enemy, *pictures, view);
    const double line = canvas.text_size("0").y;
    const Box& box = frame.box;
    if (!figure.picture) {
        canvas.text(box.min, "There is no such clip.", colours::kDimInk);
        return;
    }
    if (pack_ != pictures || source_ != figure.picture || mirrored_ != figure.mirrored ||
        zones_ != enemy.hit_zones) {
        pack_ = pictures;
        source_ = figure.picture;
        mirrored_ = figure.mirrored;
        zones_ = enemy.hit_zones;
        picture_ = std::make_shared<const Picture>(flipped_if(*source_, mirrored_));
        mask_ = std::make_shared<const Picture>(zone_mask(figure, zones_));
    }
    const Vec2 feet{box.centre().x, box.max.y - line - 6 * frame.scale};
    const double zoom =
        std::min((feet.y - box.min.y) / (enemy.size.height * 1.08), box.size().x / enemy.size.width);
    if (zoom <= 0) return;
    const Vec2 size = Vec2{figure.size.width, figure.size.height} * zoom;
    const Box board{feet - Vec2{size.x / 2, size.y}, feet + Vec2{size.x / 2, 0}};
    canvas.fill({{box.min.x, feet.y}, {box.max.x, feet.y + 1}}, rgba(255, 255, 255, 50));
    const double radius = std::min(enemy.radius * zoom, box.size().x / 2);
    canvas.fill({feet - Vec2{radius, 0}, feet + Vec2{radius, 3 * frame.scale}}, colours::kGood);
    if (const double eye = feet.y - kEyeHeight * zoom; eye > box.min.y + line) {
        draw_dashed_line(canvas, {box.centre().x - radius, eye}, {box.max.x, eye}, frame.scale,
                         rgba(255, 255, 255, 70));
        canvas.text({box.max.x - canvas.text_size("Eye").x, eye - line}, "Eye", colours::kDimInk);
    }
    canvas.picture(picture_, board, kUntinted);

    // Nothing hits the dying.
    if (view.zones && figure.clip != FigureClip::Death) {
        canvas.picture(mask_, board, with_alpha(kUntinted, kZoneAlpha));
        const Vec2 offset = frame.pointer.value_or(board.max) - board.min;
        draw_zone_key(canvas, frame, zones_, zone_at(figure, zones_, {offset.x / size.x, offset.y / size.y}));
    }
    const Clip& clip = *find_figure_clips(pictures.get(), enemy.name).of(figure.clip, figure.view);
    const std::string caption =
        fmt::format("{} · frame {} of {}", kViewNames[figure.view], figure.frame + 1, clip.size());
    canvas.text({std::round(box.centre().x - canvas.text_size(caption).x / 2), box.max.y - line}, caption,
                colours::kDimInk);
}

}  // namespace earshot
