#include "replay/route.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "subpixel/jobs/export.hpp"

namespace subpixel {
namespace {
/// No game moves a player a screen's width, or over half its level, in one step, unless his position overflows.
draw::Point longest_step(draw::Box level) {
    return {std::clamp(level.width / 2, 128.0, 256.0), std::clamp(level.height / 2, 128.0, 256.0)};
}
}  // namespace

RouteWatcher::RouteWatcher(const Stage& stage, const void* start)
    : stage_(stage), longest_step_(longest_step(stage.extent())), last_(stage.focus(start).value_or(draw::Point{})) {}

void RouteWatcher::add(const Moment& moment) {
    if (!lost && moment.events.any(player_lost)) lost = moment.frame;
    if (lost) return;  // A dead player may fall for ever, and passes through everything.
    if (const std::optional<std::string> caution = stage_.caution(moment.state)) add_caution(moment.frame, *caution);
    const std::optional<draw::Point> place = stage_.focus(moment.state);
    if (!place) return;
    if (std::abs(place->x - last_.x) > longest_step_.x || std::abs(place->y - last_.y) > longest_step_.y)
        add_caution(moment.frame, "the route wraps round the level, leaving at one side and coming back at the other");
    last_.x = place->x;
    last_.y = place->y;
}

void RouteWatcher::add_caution(std::size_t frame, std::string_view caution) {
    if (seen_.contains(caution)) return;
    seen_.emplace(caution);
    cautions.push_back(fmt::format("frame {}: {}", frame, caution));
}

std::vector<std::string> route_cautions(const Scenario& scenario, std::span<const Input> inputs,
                                        const Snapshot& start) {
    Snapshot state = start.empty() ? scenario.engine->start() : start;
    RouteWatcher route(*scenario.stage, state.data());
    for (std::size_t i = 0; i < inputs.size() && !route.lost; ++i)
        route.add({i + 1, inputs[i], scenario.engine->step(state.data(), inputs[i]), state.data()});
    return route.cautions;
}
}  // namespace subpixel
