#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// A twisted road that holds a fast player, whatever his angle would be.
struct Corkscrew {
    static constexpr int half_length = 208;

    /// A standing Sonic's y, from the corkscrew's, along its length. The road climbs a pixel at a time and comes down
    /// again; it was drawn by eye, so these are the lengths of its steps.
    static constexpr auto path = [] {
        constexpr int lowest = 32, highest = -37;
        constexpr auto steps =
            std::to_array<int>({30, 15, 9, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1,  2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1,  2, 1,
                                2,  1,  2, 1, 1, 1, 2, 1, 2, 1, 1, 2, 1, 2,  2, 2, 2, 1, 2, 2, 2, 2, 2, 3, 1, 2,  2, 2,
                                2,  2,  2, 2, 3, 2, 3, 3, 3, 4, 3, 8, 9, 29, 7, 8, 3, 4, 3, 3, 3, 2, 3, 2, 2, 2,  2, 2,
                                2,  2,  1, 2, 2, 1, 2, 1, 2, 1, 1, 2, 1, 1,  1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,  1, 1,
                                1,  1,  2, 1, 2, 1, 1, 2, 2, 2, 2, 2, 2, 2,  2, 2, 2, 2, 3, 4, 4, 4, 6, 7, 7, 10, 30});
        std::array<std::int8_t, 2 * half_length> ys{};
        auto next = ys.begin();
        for (int step = 0; step < std::ssize(steps); ++step) {
            const int y = std::max(lowest - step, step - lowest + 2 * highest);
            next = std::fill_n(next, steps[step], static_cast<std::int8_t>(y));
        }
        return ys;
    }();

    /// One who comes from another corkscrew is taken later.
    static bool is_entering(const Player& player, const Object& o) {
        const int nearest = player.on_object ? 176 : 192;
        const int before = player.x_vel < 0 ? player.x - o.x : o.x - player.x;
        const int below = player.y - o.y;
        return !player.airborne && before >= nearest && before <= nearest + 16 && below >= 16 && below < 64 &&
               (player.on_object || !player.held);
    }

    static void hold(Act& act, Object& o, int who) {
        constexpr int least_speed = 0x600;
        constexpr int sonics_radius = 19;
        Player& player = act.player(who);
        const int along = player.x - o.x + half_length;
        if (std::abs(player.ground_speed) < least_speed || player.airborne || along < 0 || along >= 2 * half_length) {
            act.contact(who).unseat(o.memories[who]);
        } else if (player.on_object) {
            player.y = word(o.y + path[along] + sonics_radius - act.contact(who).radii().height);
        }
    }

    static void step(Act& act, Object& o) {
        o.half_width = half_length;
        for (int who = 0; who < act.player_count(); ++who) {
            if (act.is_ridden_by(who, o)) {
                hold(act, o, who);
            } else if (is_entering(act.player(who), o)) {
                act.contact(who).seat(o.memories[who]);
                act.note_footing(who, o);
            }
        }
        act.remove_if_far(o, o.x);
    }

    static void outline(const Object& o, std::vector<Outline>& outlines) {
        for (int along = 4; along < 2 * half_length; along += 8) {
            const int road = path[along] + 20 * cosine(along * 128 / half_length) / 256;
            outlines.push_back({Role::platform, square(o.x - half_length + along, o.y + road + 4, 4)});
        }
    }
};

inline constexpr Kind corkscrew{.id = 0x06,
                                .name = "corkscrew",
                                .step = Corkscrew::step,
                                .models = [](const World& /*world*/, const Placement& p) { return p.subtype < 0x80; },
                                .outline = Corkscrew::outline};
}  // namespace subpixel::sonic::act
