#include "plots/run_plot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "plots/plot_map.hpp"
#include "subpixel/core/keys.hpp"

namespace subpixel {
using namespace draw;

namespace {
/// Frame n covers the time from n - 1 to n. In a long run, a gap that is too narrow to see is closed.
void add_band(BandChart::Row& row, std::size_t begin, std::size_t end, std::size_t frames, Colour colour,
              std::string_view label = "") {
    const Span time{static_cast<double>(begin), static_cast<double>(end)};
    const std::size_t narrowest = 1 + frames / Thinner::most_stretches;
    if (!row.bands.empty() && row.bands.back().label == label &&
        time.low - row.bands.back().x.high < static_cast<double>(narrowest)) {
        row.bands.back().x.high = time.high;
    } else {
        row.bands.push_back({time, colour, std::string(label)});
    }
}
}  // namespace

RunPlot::RunPlot(const Scenario& scenario, std::span<const Input> inputs)
    : scenario_(scenario),
      inputs_(inputs),
      plot_{.title = fmt::format("{}: {}", scenario.game().title, scenario.path.stem().string()),
            .scenario = &scenario,
            .paths = {{"path", palette::yellow, {}}},
            .time = {0, static_cast<double>(inputs.size())}} {
    const std::vector<const Field*> columns = scenario.engine->columns();
    for (const Timeline& timeline : scenario.adapter->timelines) {
        LineChart chart{std::string(timeline.title), "", {}, {}};
        for (const std::string_view name : timeline.fields) {
            const Field* field = scenario.game().find_field(name);
            if (std::find(columns.begin(), columns.end(), field) != columns.end()) add_field(chart, *field);
        }
        if (!chart.series.empty()) plot_.charts.push_back(std::move(chart));
    }
    plot_.paths[0].points.reserve(inputs.size() + 1);
    add_frame(0, scenario.engine->start().data());
}

void RunPlot::add_field(LineChart& chart, const Field& field) {
    if (field.domain.kind != Domain::Kind::integer) {
        phases_.push_back({&field});
        plot_.bands.push_back({std::string(field.name), {}});
        return;
    }
    const Unit unit = field.domain.unit;
    if (chart.series.empty() && unit.per_pixel > 0) {
        const std::size_t pixels = unit.name.find("px");
        chart.title += fmt::format(" ({})", pixels == std::string_view::npos ? "px" : unit.name.substr(pixels));
    }
    curves_.push_back({field.access.get, 1.0 / std::max(1, unit.per_pixel), {}});
    chart.series.push_back({std::string(field.name), series_colour(chart.series.size()), {}});
}

void RunPlot::add_frame(std::size_t frame, const void* state) {
    const auto time = static_cast<double>(frame);
    for (Curve& curve : curves_) {
        const Value value = curve.get(state);
        curve.line.add({time, value == absent ? NAN : static_cast<double>(value) * curve.pixels_each});
    }
    for (std::size_t row = 0; row < phases_.size() && frame > 0; ++row) {
        const Value value = phases_[row].field->access.get(state);
        if (value == phases_[row].value) continue;
        end_phase(row, frame - 1);
        phases_[row] = {phases_[row].field, value, frame - 1};
    }
    const std::optional<Point> place = scenario_.stage->focus(state);
    if (!place) return;
    plot_.paths[0].points.push_back({place->x, place->y});
    add_milestone(frame, *place, state);
}

void RunPlot::end_phase(std::size_t row, std::size_t end) {
    const auto [field, value, since] = phases_[row];
    const auto index = static_cast<std::size_t>(value);
    if (field->domain.kind == Domain::Kind::enumeration && field->domain.contains(value)) {
        add_band(plot_.bands[row], since, end, inputs_.size(), series_colour(index), field->domain.labels[index]);
    } else if (value == 1) {
        add_band(plot_.bands[row], since, end, inputs_.size(), palette::purple);
    }
}

/// Shows a long route about once for each screen that it is the first to reach: when he got there, and what he met.
void RunPlot::add_milestone(std::size_t frame, Point place, const void* state) {
    constexpr double spacing = 480;
    constexpr std::size_t most = 100;
    if (milestones_.size() > most) return;
    for (auto other = milestones_.rbegin(); other != milestones_.rend(); ++other) {
        if (std::abs(place.x - other->x) + std::abs(place.y - other->y) < spacing)
            return std::swap(*other, milestones_.back());
    }
    milestones_.push_back(place);
    if (frame == 0) return;
    const auto* bytes = static_cast<const std::byte*>(state);
    plot_.actors.push_back({{bytes, bytes + scenario_.engine->state_size()}, {.frame = frame}});
    plot_.milestones.push_back({static_cast<double>(frame), std::to_string(frame), place});
}

void RunPlot::add_buttons() {
    const Engine& engine = *scenario_.engine;
    for (int player = 0; player < engine.players(); ++player) {
        std::array<BandChart::Row, button_letters.size()> rows;
        const auto pad_on = [&](std::size_t i) { return inputs_[i].pads[static_cast<std::size_t>(player)]; };
        for (std::size_t begin = 0, end = 0; begin < inputs_.size(); begin = end) {
            while (end < inputs_.size() && pad_on(end) == pad_on(begin)) ++end;
            for (unsigned held = (pad_on(begin) & engine.game().buttons).bits; held != 0; held &= held - 1) {
                const int bit = std::countr_zero(held);
                const bool is_direction = (button::directions.bits >> bit & 1) != 0;
                add_band(rows.at(bit), begin, end, inputs_.size(), is_direction ? palette::faint_ink : palette::yellow);
            }
        }
        for (std::size_t bit = 0; bit < rows.size(); ++bit) {
            rows[bit].name = (engine.players() > 1 ? fmt::format("P{} ", player + 1) : "") + button_letters[bit];
            if (!rows[bit].bands.empty()) plot_.bands.push_back(std::move(rows[bit]));
        }
    }
}

std::string RunPlot::finish(const Snapshot& last) {
    auto curve = curves_.begin();
    for (LineChart& chart : plot_.charts) {
        for (Series& series : chart.series) series.points = curve++->line.points();
    }
    for (std::size_t row = 0; row < phases_.size(); ++row) end_phase(row, inputs_.size());
    add_buttons();

    // A game with slots holds only the objects near the player, so its last state would not show what he met.
    const std::span<const Field> fields = scenario_.game().fields;
    const bool has_slots = std::any_of(fields.begin(), fields.end(), [](const Field& f) { return f.index != 0; });
    if (!has_slots && !plot_.actors.empty() && map_views(plot_).size() < 2) {
        plot_.actors.clear();
        plot_.milestones.clear();
    }
    if (!plot_.paths[0].points.empty()) plot_.actors.push_back({scenario_.engine->start(), {.ghost = true}});
    plot_.actors.push_back({last, {.frame = inputs_.size()}});
    return plot_.svg();
}
}  // namespace subpixel
