#include "runtime/render/pages.h"

#include "runtime/sim/outcome.h"

namespace earshot {
namespace {

// In dots.
constexpr int kPageWidth = 300;
constexpr int kPagePadding = 14;
constexpr int kPageGap = 8;
constexpr int kRowPadding = 2;

/// Where the parts of a page go, in pixels.
struct PageLayout {
    int dot = 1;
    CellRect card;
    int left = 0;
    int right = 0;
    int title_top = 0;
    int rule_top = 0;
    int text_top = 0;
    int rows_top = 0;
    int prompt_top = 0;

    TextStyle title_style(Colour colour = kHudBone) const { return {2 * dot, colour, TextAlign::Left, true}; }
    int label_width(const PageRow& row) const {
        return right - left - text_width(row.value.view(), {dot}) - 8 * dot;
    }
    int height_of(const PageRow& row) const {
        return std::max(paragraph_height(row.label, label_width(row), {dot}), kLineHeight * dot) +
               kRowPadding * dot;
    }
};

PageLayout lay_out_at(Cell view, const Page& page, int dot, int card_width, int top) {
    PageLayout at{.dot = dot};
    const int margin = (view.x - card_width) / 2;
    at.left = margin + kPagePadding * dot;
    at.right = margin + card_width - kPagePadding * dot;
    const int width = at.right - at.left;
    const auto gap_unless = [dot](bool absent) { return absent ? 0 : kPageGap * dot; };
    at.title_top = top + (kPagePadding + (page.kicker.empty() ? 0 : kLineHeight)) * dot;
    at.rule_top = at.title_top + paragraph_height(page.title, width, at.title_style()) - 2 * dot;
    at.text_top = at.rule_top + gap_unless(page.title.empty());
    at.rows_top = at.text_top + paragraph_height(page.text, width, {dot}) + gap_unless(page.text.empty());
    at.prompt_top = at.rows_top + gap_unless(page.rows.empty());
    for (const PageRow& row : page.rows) at.prompt_top += at.height_of(row);
    const int bottom = at.prompt_top + paragraph_height(page.prompt, width, {dot}) + kPageGap * dot;
    at.card = {{margin, top}, {margin + card_width, bottom}};
    return at;
}

PageLayout lay_out(Cell view, const Page& page) {
    const int card_width = std::min(kPageWidth * hud_dot(view), view.x);
    for (int dot = hud_dot(view);; --dot) {
        const int spare = view.y - lay_out_at(view, page, dot, card_width, 0).card.end.y;
        if (spare >= 0 || dot == 1) return lay_out_at(view, page, dot, card_width, std::max(spare, 0) / 2);
    }
}

void paint_rows(Picture& target, const Page& page, const PageLayout& at) {
    const int dot = at.dot;
    int top = at.rows_top;
    for (int index = 0; const PageRow& row : page.rows) {
        const int bottom = top + at.height_of(row);
        const bool selected = index++ == page.selected;
        const CellRect band{{at.left - 5 * dot, top}, {at.right + 5 * dot, bottom - dot}};
        paint_rect(target, band, selected ? with_alpha(page.accent, 56) : rgba(255, 255, 255, 10));
        if (selected) paint_rect(target, {band.begin, {band.begin.x + 2 * dot, band.end.y}}, page.accent);
        const int text_top = top + 3 * dot;
        paint_paragraph(target, {{at.left, text_top}, {at.left + at.label_width(row), bottom}}, row.label,
                        {dot, selected ? page.accent : kHudBone});
        paint_text(target, {at.right, text_top}, row.value.view(), {dot, row.value_colour, TextAlign::Right});
        top = bottom;
    }
}

PageRow tally_row(std::string_view label, Tally tally) {
    ShortText value;
    return {label, value << tally.done << " / " << tally.total, tally.complete() ? kHudGreen : kHudBone};
}

std::string_view title_of(const World& world) {
    const std::string& name = world.setup->settings.name;
    return name.empty() ? "UNTITLED LEVEL" : std::string_view(name);
}

}  // namespace

void paint_page(Picture& target, const Page& page) {
    const PageLayout at = lay_out(target.size(), page);
    const int dot = at.dot;
    const int bottom = target.size().y;
    paint_rect(target, target.bounds(), rgba(4, 5, 8, 140));
    paint_plate(target, at.card, dot, with_alpha(kHudPlate, 228));
    paint_rect(target, {at.card.begin, {at.card.end.x, at.card.begin.y + 2 * dot}}, page.accent);

    paint_text(target, {at.left, at.title_top - kLineHeight * dot}, page.kicker, {dot, page.accent});
    paint_paragraph(target, {{at.left, at.title_top}, {at.right, bottom}}, page.title, at.title_style());
    if (!page.title.empty()) {
        paint_rect(target, {{at.left, at.rule_top}, {at.right, at.rule_top + std::max(1, dot / 2)}},
                   kHudEdge);
    }
    paint_paragraph(target, {{at.left, at.text_top}, {at.right, bottom}}, page.text,
                    {dot, rgba(206, 202, 190)});
    paint_rows(target, page, at);
    paint_paragraph(target, {{at.left, at.prompt_top}, {at.right, bottom}}, page.prompt,
                    {dot, kHudDim, TextAlign::Centre});
}

PageSpot page_row_at(Cell view, const Page& page, Cell pixel) {
    const PageLayout at = lay_out(view, page);
    if (!at.card.contains(pixel) || pixel.y < at.rows_top) return {};
    int bottom = at.rows_top;
    for (int index = 0; const PageRow& row : page.rows) {
        bottom += at.height_of(row);
        if (pixel.y < bottom) {
            if (pixel.x < at.left + at.label_width(row)) return {index, 0};
            return {index, pixel.x > at.right - text_width(row.value.view(), {at.dot}) / 2 ? 1 : -1};
        }
        ++index;
    }
    return {};
}

void paint_briefing(Picture& target, const World& world, std::string_view kicker, std::string_view prompt) {
    const LevelSettings& settings = world.setup->settings;
    std::array<PageRow, 6> rows;
    const std::size_t count = std::min(rows.size(), settings.objectives.size());
    for (std::size_t i = 0; i < count; ++i) {
        rows[i] = {settings.objectives[i].text, upper_case_words("objective"), kHudAmber};
    }
    paint_page(target,
               {kicker, title_of(world), settings.briefing, std::span(rows).first(count), -1, prompt});
}

void paint_results(Picture& target, const World& world, std::string_view prompt) {
    const LevelResult result = result_of(world);
    ShortText accuracy;
    accuracy << result.hits.done * 100 / std::max(result.hits.total, 1) << "%";
    std::array<PageRow, 5> rows{{{"Time", clock_digits(result.seconds)}}};
    std::size_t count = 1;
    for (const auto& [label, tally] :
         {std::pair{"Kills", result.kills}, {"Secrets", result.secrets}, {"Intel", result.intel}}) {
        if (tally.total > 0) rows[count++] = tally_row(label, tally);
    }
    if (result.hits.total > 0) rows[count++] = {"Accuracy", accuracy};

    Page page{
        "LEVEL COMPLETE", title_of(world), world.setup->settings.debrief, std::span(rows).first(count), -1,
        prompt,           kHudGreen};
    if (result.outcome == Outcome::Died) page = {page.title, "YOU DIED", "", page.rows, -1, prompt, kHudRed};
    paint_page(target, page);
}

void paint_intel_page(Picture& target, const Entity& intel, double time_left) {
    const Cell view = target.size();
    const int big = hud_dot(view);
    const int dot = std::max(1, big * 2 / 3);
    const int padding = 6 * big;
    const int width = std::min(200 * big, view.x) - 2 * padding;
    const TextStyle title{big, kHudAmber, TextAlign::Left, true};
    const TextStyle body{dot, kHudBone};
    const int title_height = std::min(paragraph_height(intel.title, width, title), 2 * kLineHeight * big);
    const int height = std::min(title_height + paragraph_height(intel.text, width, body), view.y * 3 / 5);

    const Cell end{(view.x + width) / 2, view.y - 38 * big - padding};
    const Cell begin = end - Cell{width, height};
    const CellRect card{begin - Cell{padding, padding}, end + Cell{padding, padding}};
    paint_plate(target, card, big, with_alpha(kHudPlate, 224));
    paint_paragraph(target, {begin, {end.x, begin.y + title_height}}, intel.title, title);
    paint_paragraph(target, {{begin.x, begin.y + title_height}, end}, intel.text, body);
    const int timer = static_cast<int>(card.size().x * time_left);
    paint_rect(target, {{card.begin.x, card.end.y - big}, {card.begin.x + timer, card.end.y}}, kHudAmber);
}

void paint_slow_play(Picture& target, int percent) {
    ShortText text;
    text << "TOO MUCH TO SIMULATE: " << (percent < 1 ? "UNDER " : "") << std::max(percent, 1) << "% SPEED";
    const int dot = hud_dot(target.size());
    const TextStyle style{dot, kHudAmber, TextAlign::Centre};
    const Cell at{target.size().x / 2, target.size().y * 3 / 10 - 20 * dot};
    const int half = text_width(text.view(), style) / 2 + 5 * dot;
    paint_plate(target, {at - Cell{half, 3 * dot}, at + Cell{half, (kCapitalHeight + 3) * dot}}, dot);
    paint_text(target, at, text.view(), style);
}

}  // namespace earshot
