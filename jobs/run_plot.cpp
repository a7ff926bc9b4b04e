#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/jobs/export.hpp"
#include "subpixel/jobs/plot.hpp"

namespace subpixel {
namespace {
using namespace draw;

/// Frame n covers the time from n - 1 to n.
void extend_band(BandChart::Row& row, std::size_t frame, Colour colour, std::string_view label) {
    const auto end = static_cast<double>(frame);
    if (!row.bands.empty() && row.bands.back().x.high == end - 1 && row.bands.back().label == label) {
        row.bands.back().x.high = end;
    } else {
        row.bands.push_back({{end - 1, end}, colour, std::string(label)});
    }
}

/// Speeds are drawn in pixels, so that every game's read alike.
Series series_of(const Engine& engine, std::span<const Input> inputs, const Field& field, Colour colour) {
    const double scale = std::max(1, field.domain.unit.per_pixel);
    Series series{std::string(field.name), colour, {}};
    series.points.reserve(inputs.size() + 1);
    const auto add = [&](std::size_t frame, const void* state) {
        const Value value = field.access.get(state);
        series.points.push_back(
            {static_cast<double>(frame), value == absent ? NAN : static_cast<double>(value) / scale});
    };
    add(0, engine.start().data());
    replay(engine, inputs, [&](const Moment& moment) { add(moment.frame, moment.state); });
    return series;
}

BandChart::Row bands_of(const Engine& engine, std::span<const Input> inputs, const Field& field) {
    BandChart::Row row{std::string(field.name), {}};
    replay(engine, inputs, [&](const Moment& moment) {
        const Value value = field.access.get(moment.state);
        if (!field.domain.contains(value)) return;
        const auto index = static_cast<std::size_t>(value);
        if (field.domain.kind == Domain::Kind::enumeration) {
            extend_band(row, moment.frame, series_colour(index), field.domain.labels[index]);
        } else if (value != 0) {
            extend_band(row, moment.frame, palette::purple, "");
        }
    });
    return row;
}

void add_timeline(Plot& plot, const Engine& engine, std::span<const Input> inputs, const Timeline& timeline) {
    const std::vector<const Field*> columns = engine.columns();
    LineChart chart{std::string(timeline.title), "", {}, {}};
    for (const std::string_view name : timeline.fields) {
        const Field* field = engine.game().find_field(name);
        if (std::find(columns.begin(), columns.end(), field) == columns.end()) continue;
        if (field->domain.kind != Domain::Kind::integer) {
            plot.bands.push_back(bands_of(engine, inputs, *field));
            continue;
        }
        const std::string_view unit = field->domain.unit.name;
        if (chart.series.empty() && field->domain.unit.per_pixel > 0 && chart.title.find("px") == std::string::npos) {
            chart.title +=
                fmt::format(" ({})", unit.find("px") == std::string_view::npos ? "px" : unit.substr(unit.find("px")));
        }
        chart.series.push_back(series_of(engine, inputs, *field, series_colour(chart.series.size())));
    }
    if (!chart.series.empty()) plot.charts.push_back(std::move(chart));
}

void add_buttons(Plot& plot, const Engine& engine, std::span<const Input> inputs) {
    for (int player = 0; player < engine.players(); ++player) {
        for (std::size_t bit = 0; bit < button_letters.size(); ++bit) {
            const Pad pad{static_cast<std::uint16_t>(1U << bit)};
            if (!engine.game().buttons.any(pad)) continue;
            BandChart::Row row{(engine.players() > 1 ? fmt::format("P{} ", player + 1) : "") + to_string(pad), {}};
            for (std::size_t i = 0; i < inputs.size(); ++i) {
                if (!inputs[i].pads.at(static_cast<std::size_t>(player)).any(pad)) continue;
                extend_band(row, i + 1, button::directions.any(pad) ? palette::faint_ink : palette::yellow, "");
            }
            if (!row.bands.empty()) plot.bands.push_back(std::move(row));
        }
    }
}
}  // namespace

std::string plot_run(const Scenario& scenario, std::span<const Input> inputs) {
    const Engine& engine = *scenario.engine;
    Plot plot{.title = fmt::format("{}: {}", scenario.game().title, scenario.path.stem().string()),
              .scenario = &scenario};
    plot.paths.push_back({"path", palette::yellow, path_of(scenario, engine, inputs)});
    if (!plot.paths[0].points.empty()) plot.actors.push_back({engine.start(), {.ghost = true}});
    plot.actors.push_back({final_state(engine, inputs), {.frame = inputs.size()}});
    plot.time = {0, static_cast<double>(inputs.size())};
    for (const Timeline& timeline : scenario.adapter->timelines) add_timeline(plot, engine, inputs, timeline);
    add_buttons(plot, engine, inputs);
    return plot.svg();
}
}  // namespace subpixel
