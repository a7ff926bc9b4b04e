#include "confirm.hpp"

#include <algorithm>
#include <utility>

namespace subpixel::emulation {
namespace {
/// A field of the model that the recording has too.
struct SharedColumn {
    const Field* field;
    std::size_t index;
};

std::vector<SharedColumn> shared_columns(const Engine& engine, const Recording& real) {
    std::vector<SharedColumn> shared;
    for (const Field* field : engine.columns()) {
        const auto found = std::find_if(real.columns.begin(), real.columns.end(),
                                        [&](const RamValue& column) { return column.name == field->name; });
        if (found != real.columns.end())
            shared.push_back({field, static_cast<std::size_t>(found - real.columns.begin())});
    }
    return shared;
}

/// Where a state of the model differs from a frame of the recording, counted from 1.
std::optional<Desync> difference(std::span<const SharedColumn> columns, const Snapshot& state, const Recording& real,
                                 std::size_t frame, Desync::Cause cause) {
    const Value* row = &real.values[(frame - 1) * real.columns.size()];
    for (const auto& [field, index] : columns) {
        if (row[index] == absent) continue;
        const Value expected = field->access.get(state.data());
        if (row[index] != expected)
            return Desync{cause, frame, std::string(field->name), expected, row[index], frame - 1};
    }
    return {};
}
}  // namespace

Confirmation confirm(const Engine& engine, std::span<const Input> route, const Recording& real,
                     std::span<const Condition> goal) {
    const std::vector<SharedColumn> columns = shared_columns(engine, real);
    Snapshot planned = engine.start();
    Snapshot lagged = planned;
    Confirmation result;
    std::optional<Desync> by_lag;
    std::size_t last_surprise = 0;
    bool is_as_planned = true;
    for (std::size_t frame = 1; frame <= real.inputs.size(); ++frame) {
        Input input = route[frame - 1];
        engine.step(planned.data(), input);
        if (std::exchange(input.lag, real.inputs[frame - 1].lag) != real.inputs[frame - 1].lag) last_surprise = frame;
        engine.step(lagged.data(), input);
        result.desync = difference(columns, lagged, real, frame, Desync::Cause::model);
        if (result.desync) break;
        result.frames = frame;
        const std::optional<Desync> change = difference(columns, planned, real, frame, Desync::Cause::lag);
        is_as_planned = !change;
        if (change && !by_lag) {
            by_lag = change;
            by_lag->keep = last_surprise;
            result.changed_by_lag = frame;
        }
    }
    if (result.frames < route.size()) {
        // Once lag has put him off the route, whatever he meets there is no fault of the route's.
        if (!is_as_planned) result.desync = by_lag;
        if (!result.desync)
            result.desync =
                Desync{.cause = Desync::Cause::play_stops, .frame = result.frames + 1, .keep = result.frames};
        return result;
    }
    if (goal.empty() && !is_as_planned) result.desync = by_lag;
    for (const Condition& condition : goal) {
        if (condition.holds(lagged.data())) continue;
        // The goal may be about a field that is not a column, and then nothing else shows the change.
        const Field& field = *condition.field;
        result.desync =
            by_lag.value_or(Desync{Desync::Cause::lag, route.size(), std::string(field.name),
                                   field.access.get(planned.data()), field.access.get(lagged.data()), last_surprise});
    }
    return result;
}
}  // namespace subpixel::emulation
