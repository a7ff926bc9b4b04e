#include <fmt/core.h>

#include <cmath>
#include <set>
#include <utility>

#include "subpixel/jobs/export.hpp"

namespace subpixel {
namespace {
/// No speed takes a player over half a level in one step, but a position that overflows or is masked does.
bool wraps(draw::Point from, draw::Point to, draw::Box level) {
    constexpr double fastest = 128;
    return std::abs(to.x - from.x) > std::max(fastest, level.width / 2) ||
           std::abs(to.y - from.y) > std::max(fastest, level.height / 2);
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
