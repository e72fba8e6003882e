#include "editor/drawing/canvas/plots.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <limits>

#include "editor/drawing/canvas/picture_canvas.h"

namespace earshot {
namespace {

constexpr double kGapInPlot = std::numeric_limits<double>::quiet_NaN();

RC_GTEST_PROP(Plots, EachBinCountsTheValuesBetweenItsEnds, (const std::vector<short>& eighths)) {
    std::vector<double> values{kGapInPlot};
    for (const short value : eighths) values.push_back(value / 8.0);
    std::size_t counted = 0;
    for (const HistogramBin& bin : bins_of(values)) {
        RC_ASSERT(bin.count == std::ranges::count_if(values, [&](double value) {
                      return value >= bin.from - 1e-9 && value < bin.to - 1e-9;
                  }));
        counted += static_cast<std::size_t>(bin.count);
    }
    RC_ASSERT(counted == eighths.size());
}

TEST(Plots, ALineIsReadBetweenItsPointsAndNotInItsGaps) {
    PlotSeries series{.points = {{0, 10}, {2, 20}, {3, kGapInPlot}, {4, 0}}};
    EXPECT_EQ(value_at(series, 0.5), 12.5);
    EXPECT_EQ(value_at(series, 4), 0);
    for (const double x : {-1.0, 2.5, 3.5, 5.0}) EXPECT_EQ(value_at(series, x), std::nullopt) << x;
    series.stepped = true;
    EXPECT_EQ(value_at(series, 1.9), 10);
}

TEST(Plots, EachKeepsInsideItsBoxAndKnowsWhatIsUnderThePointer) {
    const Box box{{20, 20}, {260, 180}};
    const PlotFrame frame{box, 1, Vec2{245, 75}};
    PictureCanvas canvas({280, 200}, 0, read_text_font().value(), 12);
    const std::string words = "A name that is a good deal too long for a plot as small as this one";
    const auto x = draw_line_plot(
        canvas, frame,
        {{words, "", 0, 10}, {words, "", 0, 5}, {{words, {{0, 1}, {10, 900}}}}, {{9.5, "now"}}});
    EXPECT_NEAR(x.value(), 9.6, 0.15);
    EXPECT_TRUE(draw_histogram(canvas, {box, 1, box.centre()}, {{words}, "runs", {1, 2, 2, 3, 9}}));
    EXPECT_EQ(draw_bar_chart(canvas, {box, 1, Vec2{100, 55}}, {{}, {{words, 1}, {"b", 3, 0, words}}}), 1U);
    for_each_cell(canvas.pixels().bounds(), [&](Cell pixel) {
        if (box.grown(1).contains(centre_of(pixel))) return;
        ASSERT_EQ(canvas.pixels()[pixel], 0U) << pixel.x << ',' << pixel.y;
    });
}

}  // namespace
}  // namespace earshot
