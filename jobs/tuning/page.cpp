#include <fmt/core.h>

#include "subpixel/draw/svg.hpp"
#include "subpixel/jobs/plan.hpp"
#include "subpixel/jobs/plot.hpp"
#include "subpixel/jobs/window_plot.hpp"

namespace subpixel {
namespace {
using draw::escape_markup;
namespace palette = draw::palette;

std::string css_colour(draw::Colour colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

std::string style_sheet() {
    return fmt::format(
        "body{{background:{};color:{};font:15px/1.5 sans-serif;max-width:960px;margin:2em auto;padding:0 1em}}"
        "th,small{{color:{};font-weight:normal}}table{{border-collapse:collapse;margin:1em 0}}"
        "th,td{{text-align:left;padding:.25em 1.5em .25em 0;border-bottom:1px solid {}}}"
        "code{{font-size:1.5em;color:{};margin-right:.75em}}svg{{max-width:100%;height:auto}}"
        ".pair{{display:flex;flex-wrap:wrap}}",
        css_colour(palette::page), css_colour(palette::ink), css_colour(palette::faint_ink), css_colour(palette::grid),
        css_colour(palette::yellow));
}

std::string element(std::string_view tag, std::string_view text) {
    return fmt::format("<{0}>{1}</{0}>\n", tag, escape_markup(text));
}

std::string table_of(const TuningSummary::Table& rows) {
    std::string html = "<table>\n";
    for (const auto& row : rows) {
        html += "<tr>";
        for (const std::string& cell : row) html += element(&row == &rows.front() ? "th" : "td", cell);
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

/// The path of the best aim, as far as its verdict.
std::vector<draw::Point> arc_of(const Scenario& scenario, const Engine& engine, const Move& move,
                                const Window& window) {
    std::vector<Input> inputs = move.pattern.inputs(window.aim);
    inputs.resize(play(engine, move.objective, engine.start().data(), inputs).frames);
    return path_of(scenario, engine, inputs);
}

std::string jump_section(const PlanFile& plan, const Tuning& tuning, std::size_t index) {
    const Jump& jump = plan.jumps[index];
    const Scenario& scenario = plan.scenarios[index];
    const Window& before = tuning.before[index];
    const Window& after = tuning.after[index];
    Plot arcs{.title = "The path of the best aim", .scenario = &scenario};
    arcs.paths.push_back({"before", palette::orange, arc_of(scenario, *jump.engine, jump.move, before), true});
    arcs.paths.push_back(
        {"after", palette::green, arc_of(scenario, *plan.engine_for(jump, tuning.best.rules), jump.move, after)});
    const auto heat_map = [&](const char* when, const Window& window) {
        return plot_window(jump.move.pattern, window, fmt::format("{}: {:.2f}%", when, 100 * window.chance()), 480);
    };
    return element("h2", plan.names[index]) + arcs.svg() + "<div class=\"pair\">\n" + heat_map("Before", before) +
           heat_map("After", after) + "</div>\n";
}
}  // namespace

std::string tuning_page(const PlanFile& plan, const Tuning& tuning) {
    const TuningSummary summary = summarise(plan, tuning);
    const std::string title = fmt::format("{}: {}", plan.rules.game().title, plan.path.stem().string());
    std::string html =
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width\">\n" +
        element("title", title) + "<style>" + style_sheet() + "</style>\n</head>\n<body>\n";
    html += element("h1", title) + element("p", summary.verdict + " " + summary.method) + "<p>\n";
    for (const std::string& code : summary.codes) html += element("code", code);
    for (const std::string& caveat : summary.caveats) html += "<br>" + element("small", caveat);
    html += "</p>\n" + table_of(summary.rules) + table_of(summary.jumps);
    if (!summary.by_codes.empty())
        html += element("h2", "The best for each number of codes") + table_of(summary.by_codes);
    for (std::size_t i = 0; i < plan.jumps.size(); ++i) html += jump_section(plan, tuning, i);
    return html + "</body>\n</html>\n";
}
}  // namespace subpixel
