#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "subpixel/jobs/export.hpp"

namespace subpixel {
namespace {
/// No game moves a player a screen's width, or over half its level, in one step, unless his position overflows.
bool wraps(draw::Point from, draw::Point to, draw::Box level) {
    const auto too_far = [](double step, double size) { return std::abs(step) > std::clamp(size / 2, 128.0, 256.0); };
    return too_far(to.x - from.x, level.width) || too_far(to.y - from.y, level.height);
}
}  // namespace

std::vector<std::string> route_cautions(const Scenario& scenario, std::span<const Input> inputs,
                                        const Snapshot& start) {
    const Stage& stage = *scenario.stage;
    const draw::Box level = stage.extent();
    Snapshot state = start.empty() ? scenario.engine->start() : start;
    std::optional<draw::Point> place = stage.focus(state.data());
    std::set<std::string, std::less<>> seen;
    std::vector<std::string> cautions;
    for (std::size_t frame = 1; frame <= inputs.size(); ++frame) {
        const auto add = [&](std::string_view caution) {
            if (seen.contains(caution)) return;
            seen.emplace(caution);
            cautions.push_back(fmt::format("frame {}: {}", frame, caution));
        };
        // A dead player may fall for ever, and passes through everything.
        if (scenario.engine->step(state.data(), inputs[frame - 1]).any(player_lost)) break;
        if (const std::optional<std::string> caution = stage.caution(state.data())) add(*caution);
        const std::optional<draw::Point> before = std::exchange(place, stage.focus(state.data()));
        if (before && place && wraps(*before, *place, level))
            add("the route wraps round the level, leaving at one side and coming back at the other");
    }
    return cautions;
}
}  // namespace subpixel
