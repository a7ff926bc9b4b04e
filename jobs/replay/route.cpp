#include "replay/route.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "subpixel/jobs/export.hpp"

namespace subpixel {
namespace {
/// No game moves a player a screen's width, or over half its level, in one step, unless his position overflows.
draw::Point longest_step(draw::Box level) {
    return {std::clamp(level.width / 2, 128.0, 256.0), std::clamp(level.height / 2, 128.0, 256.0)};
}
}  // namespace

RouteOutcome follow_route(const Scenario& scenario, std::span<const Input> inputs, Snapshot start,
                          const Control& control) {
    const Stage& stage = *scenario.stage;
    const draw::Point longest = longest_step(stage.extent());
    RouteOutcome outcome{std::move(start)};
    void* state = outcome.state.data();
    draw::Point last = stage.focus(state).value_or(draw::Point{});
    std::set<std::string, std::less<>> seen;
    for (std::size_t frame = 1; frame <= inputs.size(); ++frame) {
        control.throw_if_cancelled();
        const bool is_lost = scenario.engine->step(state, inputs[frame - 1]).any(player_lost);
        if (is_lost && !outcome.lost) outcome.lost = frame;
        if (outcome.lost) continue;  // A dead player may fall for ever, and passes through everything.
        const auto add = [&](std::string_view caution) {
            if (seen.contains(caution)) return;
            seen.emplace(caution);
            outcome.cautions.push_back(fmt::format("frame {}: {}", frame, caution));
        };
        if (const std::optional<std::string> caution = stage.caution(state)) add(*caution);
        const std::optional<draw::Point> place = stage.focus(state);
        if (!place) continue;
        if (std::abs(place->x - last.x) > longest.x || std::abs(place->y - last.y) > longest.y)
            add("the route wraps round the level, leaving at one side and coming back at the other");
        last.x = place->x;
        last.y = place->y;
    }
    return outcome;
}

std::vector<std::string> route_cautions(const Scenario& scenario, std::span<const Input> inputs,
                                        const Snapshot& start) {
    return follow_route(scenario, inputs, start.empty() ? scenario.engine->start() : start, {}).cautions;
}
}  // namespace subpixel
