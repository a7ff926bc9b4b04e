#include "search/trail.hpp"

#include <gtest/gtest.h>

#include <random>

namespace subpixel::search {
namespace {
TEST(Trail, KeepsEveryLivingRouteThroughPruningAndGrowth) {
    std::mt19937 random(1);
    Arena arena(std::size_t{1} << 20);
    Trail trail(arena, 64);
    trail.add_layer(1)[0] = {};
    std::vector<Route> routes(1);
    for (int frame = 0; frame < 400; ++frame) {
        std::vector<Route> next;
        for (Link& link : trail.add_layer(1 + random() % 30)) {
            link = {static_cast<std::uint32_t>(random() % routes.size()), Pad{static_cast<std::uint16_t>(random())}, 0};
            next.push_back(routes[link.parent]);
            next.back().emplace_back(link.pad);
        }
        routes = std::move(next);
    }
    for (std::uint32_t last = 0; last < routes.size(); ++last) {
        routes[last].emplace_back(button::a);
        EXPECT_TRUE(trail.route_to({last, button::a, 0}) == routes[last]) << last;
    }
    EXPECT_LT(arena.used(), 400 * 15 * sizeof(Link) / 2);
}
}  // namespace
}  // namespace subpixel::search
