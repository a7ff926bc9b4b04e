#include "subpixel/session/charts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "subpixel/core/keys.hpp"
#include "subpixel/session/readout.hpp"

namespace subpixel {
namespace {
constexpr std::size_t most_charts = 3;

void add_points(std::vector<draw::Point>& points, const Field& field, const Excerpt& run) {
    const int parts = parts_in_whole(field.domain.unit);
    for (std::size_t frame = run.first(); frame <= run.last(); ++frame) {
        const Value value = field.access.get(run.state(frame));
        const double amount = static_cast<double>(value) / parts;
        points.push_back({static_cast<double>(frame), value == absent ? NAN : amount});
    }
}
}  // namespace

Plots::Plots(const Session& session) {
    const std::vector<Timeline>& timelines = session.scenario().adapter->timelines;
    if (timelines.empty()) return;
    const std::vector<std::string_view>& usual = timelines.front().fields;
    for (const Field* field : session.engine().columns()) {
        if (std::find(usual.begin(), usual.end(), field->name) == usual.end()) continue;
        if (field->domain.kind == Domain::Kind::text) continue;
        names_.push_back(field->name);
        if (chart_count(session) > 1) names_.pop_back();
    }
}

std::vector<const Field*> Plots::fields(const Session& session) const {
    std::vector<const Field*> fields;
    for (const std::string_view name : names_) {
        if (const Field* field = session.game().find_field(name)) fields.push_back(field);
    }
    return fields;
}

std::size_t Plots::chart_count(const Session& session) const {
    std::set<std::string> units;
    for (const Field* field : fields(session)) units.insert(readable_unit(session.game(), field->domain.unit));
    return units.size();
}

void Plots::toggle(const Session& session, const Field& field) {
    if (std::erase(names_, field.name) > 0) return;
    if (field.domain.kind == Domain::Kind::text) throw Error(std::string(field.name) + " is text, so it has no plot");
    names_.push_back(field.name);
    while (chart_count(session) > most_charts) names_.erase(names_.begin());
}

std::vector<draw::LineChart> chart_fields(const Session& session, std::span<const Field* const> fields,
                                          std::size_t first, std::size_t last) {
    std::vector<std::vector<draw::Point>> played(fields.size());
    std::vector<std::vector<draw::Point>> ghost(fields.size());
    session.walk(first, last, [&](const Session::Runs& runs) {
        for (std::size_t index = 0; index < fields.size(); ++index) {
            add_points(played[index], *fields[index], runs.played);
            if (runs.ghost) add_points(ghost[index], *fields[index], *runs.ghost);
        }
    });
    const draw::Span time{static_cast<double>(first), static_cast<double>(last)};
    std::vector<draw::LineChart> charts;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = *fields[index];
        const std::string unit = readable_unit(session.game(), field.domain.unit);
        const draw::Colour colour = draw::series_colour(index);
        auto chart = std::find_if(charts.begin(), charts.end(), [&](const auto& one) { return one.title == unit; });
        const bool is_first = chart == charts.end();
        if (is_first) chart = charts.insert(chart, {unit, "", time, {}});
        // The legend need name the dashes only once.
        if (session.ghost() != nullptr) {
            chart->series.push_back(
                {is_first ? session.ghost_label() : "", colour.faded(0.55), std::move(ghost[index]), true});
        }
        chart->series.push_back({caption(field.name), colour, std::move(played[index])});
    }
    return charts;
}

std::vector<std::size_t> eventful_frames(const Session& session, std::size_t first, std::size_t last) {
    std::vector<std::size_t> frames;
    Events before;
    session.walk(first, last, [&](const Session::Runs& runs) {
        for (std::size_t frame = runs.played.first(); frame <= runs.played.last(); ++frame) {
            const Events now = runs.played.events(frame);
            if ((now.bits & ~std::exchange(before, now).bits) != 0 && frame > first) frames.push_back(frame);
        }
    });
    return frames;
}

std::string describe_frame(const Session& session, std::size_t frame, std::span<const Field* const> fields) {
    std::string text = fmt::format("Frame {}", frame);
    if (frame > 0 && frame <= session.length()) text += ": " + to_string(session.inputs()[frame - 1]);
    if (const Marker* marker = session.markers().at(frame); marker != nullptr && !marker->name.empty())
        text += "\n" + marker->name;
    if (frame > session.length()) return text;
    const Excerpt run = session.between(frame, frame).played;
    for (const Field* field : fields) {
        const Readout value = readout(session.game(), *field, run.state(frame));
        text += fmt::format("\n{}: {}", caption(field->name), value.amount);
        if (!value.raw.empty()) text += fmt::format(" ({})", value.raw);
    }
    for (const EventInfo& info : session.game().events) {
        if (run.events(frame).any(info.event)) text += fmt::format("\n{}", info.meaning);
    }
    return text;
}
}  // namespace subpixel
