#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "editor/drawing/canvas/map_art.h"
#include "editor/drawing/canvas/picture_canvas.h"
#include "editor/drawing/canvas/titled_plot.h"
#include "editor/drawing/html/figure.h"
#include "editor/drawing/overlays/heatmap.h"
#include "formats/model/html.h"
#include "formats/model/level.h"

namespace earshot {

/// One HTML page that needs no other file and runs no script. All text given to it is shown as it is.
class ReportPage {
public:
    /// `font` is that of `read_text_font`, by which drawings are laid out.
    ReportPage(std::string_view title, std::string font);

    void heading(std::string_view text);
    void paragraph(std::string_view text);
    void figures(std::span<const ReportFigure> figures);
    /// Past `max_rows`, it only says how many more there are.
    void table(const std::vector<std::string>& headings, const std::vector<std::vector<std::string>>& rows,
               std::size_t max_rows = 25);
    void plots(std::span<const TitledPlot> plots);
    /// As wide as the page.
    void wide_plot(const TitledPlot& plot);

    struct Map {
        std::string title;
        const Heatmap* heat = nullptr;
        std::function<void(Canvas&, const MapView&)> draw_over;  ///< May be empty.
    };
    void maps(const Level& level, const MapArt& art, std::span<const Map> maps);

    std::string html() const;

private:
    void plot_figure(const TitledPlot& plot, double width);
    void drawing(std::string_view title, Vec2 size, const std::function<void(Canvas&)>& draw);

    std::string title_;
    std::string body_;
    std::string font_;
    std::unique_ptr<PictureCanvas> ruler_;
    std::vector<SharedPicture> pictures_;  ///< Each is in the page once, however often it is drawn.
};

/// Whether these are the bytes of a page that Earshot wrote.
bool is_report_page(std::string_view bytes);

}  // namespace earshot
