#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "plots/plot_map.hpp"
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

/// Fills a plot's timelines as the run is played, so that one replay serves them all.
class Timelines {
public:
    Timelines(Plot& plot, const Scenario& scenario, std::size_t frames) : plot_(plot) {
        const std::vector<const Field*> columns = scenario.engine->columns();
        for (const Timeline& timeline : scenario.adapter->timelines) {
            LineChart chart{std::string(timeline.title), "", {}, {}};
            for (const std::string_view name : timeline.fields) {
                const Field* field = scenario.game().find_field(name);
                if (std::find(columns.begin(), columns.end(), field) != columns.end()) add_field(chart, *field, frames);
            }
            if (!chart.series.empty()) plot.charts.push_back(std::move(chart));
        }
    }

    void add_frame(std::size_t frame, const void* state) {
        auto field = line_fields_.begin();
        for (LineChart& chart : plot_.charts) {
            for (Series& series : chart.series)
                series.points.push_back({static_cast<double>(frame), in_pixels(**field++, state)});
        }
        for (std::size_t row = 0; row < band_fields_.size() && frame > 0; ++row) {
            const Domain& domain = band_fields_[row]->domain;
            const Value value = band_fields_[row]->access.get(state);
            const auto index = static_cast<std::size_t>(value);
            if (domain.kind == Domain::Kind::enumeration && domain.contains(value)) {
                extend_band(plot_.bands[row], frame, series_colour(index), domain.labels[index]);
            } else if (value == 1) {
                extend_band(plot_.bands[row], frame, palette::purple, "");
            }
        }
    }

private:
    /// Speeds are drawn in pixels, so that every game's read alike.
    static double in_pixels(const Field& field, const void* state) {
        const Value value = field.access.get(state);
        return value == absent ? NAN : static_cast<double>(value) / std::max(1, field.domain.unit.per_pixel);
    }

    void add_field(LineChart& chart, const Field& field, std::size_t frames) {
        if (field.domain.kind != Domain::Kind::integer) {
            band_fields_.push_back(&field);
            plot_.bands.push_back({std::string(field.name), {}});
            return;
        }
        if (chart.series.empty() && field.domain.unit.per_pixel > 0) {
            const std::size_t pixels = field.domain.unit.name.find("px");
            chart.title +=
                fmt::format(" ({})", pixels == std::string_view::npos ? "px" : field.domain.unit.name.substr(pixels));
        }
        line_fields_.push_back(&field);
        chart.series.push_back({std::string(field.name), series_colour(chart.series.size()), {}});
        chart.series.back().points.reserve(frames + 1);
    }

    Plot& plot_;
    std::vector<const Field*> line_fields_;  ///< One for each series, in the charts' order.
    std::vector<const Field*> band_fields_;
};

/// Shows a long route about once for each screen that it is the first to reach: when he got there, and what he met.
class Milestones {
public:
    void add_frame(Plot& plot, std::size_t frame, Point place, std::span<const std::byte> state) {
        constexpr double spacing = 480;
        constexpr std::size_t most = 100;
        const auto is_close = [&](Point other) {
            return std::abs(place.x - other.x) + std::abs(place.y - other.y) < spacing;
        };
        if (places_.size() > most || std::any_of(places_.rbegin(), places_.rend(), is_close)) return;
        places_.push_back(place);
        if (frame == 0) return;
        plot.actors.push_back({{state.begin(), state.end()}, {.frame = frame}});
        plot.milestones.push_back({static_cast<double>(frame), std::to_string(frame), place});
    }

private:
    std::vector<Point> places_;
};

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
    Timelines timelines(plot, scenario, inputs.size());
    std::vector<Point>& path = plot.paths.emplace_back(Series{"path", palette::yellow, {}}).points;
    Milestones milestones;
    const std::size_t state_size = engine.state_size();
    const auto add_frame = [&](std::size_t frame, const void* state) {
        timelines.add_frame(frame, state);
        const std::optional<Point> place = scenario.stage->focus(state);
        if (!place) return;
        path.push_back(*place);
        milestones.add_frame(plot, frame, *place, {static_cast<const std::byte*>(state), state_size});
    };
    add_frame(0, engine.start().data());
    const Snapshot last = replay(engine, inputs, [&](const Moment& moment) { add_frame(moment.frame, moment.state); });

    // A game with slots holds only the objects near the player, so its last state would not show what he met.
    const std::span<const Field> fields = scenario.game().fields;
    const bool has_slots = std::any_of(fields.begin(), fields.end(), [](const Field& f) { return f.index != 0; });
    if (!has_slots && map_views(plot).size() < 2) {
        plot.actors.clear();
        plot.milestones.clear();
    }
    if (!path.empty()) plot.actors.push_back({engine.start(), {.ghost = true}});
    plot.actors.push_back({last, {.frame = inputs.size()}});
    plot.time = {0, static_cast<double>(inputs.size())};
    add_buttons(plot, engine, inputs);
    return plot.svg();
}
}  // namespace subpixel
