#pragma once
#include <set>

#include "subpixel/core/replay.hpp"
#include "subpixel/jobs/scenario.hpp"

namespace subpixel {
/// Watches a route, a step at a time, for what the user should know about it.
class RouteWatcher {
public:
    RouteWatcher(const Stage& stage, const void* start);

    void add(const Moment& moment);

    std::optional<std::size_t> lost;    ///< The frame of the player's death.
    std::vector<std::string> cautions;  ///< See `route_cautions`.

private:
    void add_caution(std::size_t frame, std::string_view caution);

    const Stage& stage_;
    draw::Point longest_step_;
    draw::Point last_;
    std::set<std::string, std::less<>> seen_;
};
}  // namespace subpixel
