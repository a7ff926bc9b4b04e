#include "subpixel/jobs/window_plot.hpp"

#include <fmt/core.h>

#include <map>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/draw/heat_map.hpp"
#include "subpixel/draw/svg.hpp"
#include "subpixel/jobs/plot.hpp"

namespace subpixel {
namespace {
using namespace draw;

/// The map over range `first` and the next, if there is one.
HeatMap slice(std::span<const Pattern::Run> ranges, const Window& window, std::size_t first) {
    std::array<HeatMap::Axis, 2> axes;
    std::array<std::size_t, 2> aim{};
    std::array<std::size_t, 2> strides{};
    std::size_t stride = 1;
    for (std::size_t i = ranges.size(); i-- > first; stride *= ranges[i].lengths()) {
        if (i > first + 1) continue;
        const Pattern::Run& run = ranges[i];
        axes[i - first] = {fmt::format("frames of {} (range {})", to_string(run), i + 1), run.shortest, run.lengths()};
        aim[i - first] = window.aim[i] - run.shortest;
        strides[i - first] = stride;
    }
    const std::size_t corner = window.best - aim[0] * strides[0] - aim[1] * strides[1];
    const auto cell = [&window, corner, strides](std::size_t column, std::size_t row) {
        const Window::Attempt& attempt = window.attempts[corner + column * strides[0] + row * strides[1]];
        return HeatMap::Cell{attempt.chance, attempt.frames > 0};
    };
    return {axes[0], axes[1], cell, aim[0], aim[1]};
}

/// For each button, a row of its holds, a row for its presses' leeway and one for its releases'.
std::vector<BandChart::Row> slack_rows(const Slack& slack) {
    constexpr std::size_t most_edges = 5000;  // More would only overdraw each other.
    std::map<std::string, std::array<BandChart::Row, 3>> buttons;
    const auto end = static_cast<double>(slack.outcome.frames);
    for (const Edge& edge : std::span(slack.edges).first(std::min(slack.edges.size(), most_edges))) {
        const std::string name = button_name(edge);
        auto& [holds, presses, releases] = buttons[name];
        const auto at = static_cast<double>(edge.frame - 1);
        holds.name = name;
        if (edge.press) holds.bands.push_back({{at, end}, palette::blue, ""});
        if (!edge.press) holds.bands.back().x.high = at;
        BandChart::Row& row = edge.press ? presses : releases;
        row.name = (edge.press ? "press " : "let go ") + name;
        const Span leeway{at - static_cast<double>(edge.early.frames),
                          std::min(end, at + static_cast<double>(edge.late.frames) + 1)};
        row.bands.push_back({leeway, edge.is_frame_perfect() ? palette::red : palette::green, ""});
    }
    std::vector<BandChart::Row> rows;
    for (const auto& [name, three] : buttons) {
        std::copy_if(three.begin(), three.end(), std::back_inserter(rows),
                     [](const auto& row) { return !row.bands.empty(); });
    }
    return rows;
}
}  // namespace

std::string plot_window(const Pattern& pattern, const Window& window, const std::string& title, double width) {
    const std::vector<Pattern::Run> ranges = pattern.ranges();
    Picture page{
        Text{{24, 22}, title, palette::ink, 15},
        Text{{24, 44}, "Colour: chance of this aim. Dot: works if exact. Ring: best aim.", palette::faint_ink, 12}};
    double top = 60;
    for (std::size_t first = 0; first == 0 || first + 1 < ranges.size(); ++first) {
        const HeatMap map = slice(ranges, window, first);
        const double height = 68 + std::clamp(static_cast<double>(map.y.count) * width / 30, 36.0, width / 2);
        add_heat_map(page, {0, top, width, height}, map);
        top += height + 8;
    }
    Svg svg(width, top, title);
    svg.paint(page);
    return svg.finish();
}

std::string plot_slack(const Scenario& scenario, std::span<const Input> inputs, const Slack& slack) {
    Plot plot{
        .title = scenario.path.filename().string() + ": when each press and release may fall (red is frame-perfect)",
        .scenario = &scenario,
        .time = {0, static_cast<double>(std::max<std::size_t>(1, slack.outcome.frames))},
        .bands = slack_rows(slack)};
    plot.paths.push_back(
        {"path", palette::yellow, path_of(scenario, *scenario.engine, inputs.first(slack.outcome.frames))});
    plot.actors.push_back({final_state(*scenario.engine, inputs.first(slack.outcome.frames)), {}});
    return plot.svg();
}

std::string button_name(const Edge& edge) { return to_string(edge.button) + (edge.player == 0 ? "" : "2"); }
}  // namespace subpixel
