#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// A sloped board that bends under a rider and then throws him, the higher the nearer he is to its tip.
struct Springboard {
    static constexpr int half_width = 28;
    static constexpr int reach = half_width + genesis::solid_margin;

    /// Its timer runs from when it is trodden on, and is 0 at rest.
    static bool is_bent(const Object& o) { return o.timer >= 2 && o.timer <= 5; }

    /// Above its centre, for each two pixels from its low end.
    static int height_at(int column, bool bent) {
        constexpr std::array<std::int8_t, reach + 1> at_rest{8,  8,  8,  8,  8,  8,  8,  9,  10, 11, 12, 13, 14, 15,
                                                             16, 16, 17, 18, 19, 20, 20, 21, 21, 22, 23, 24, 24, 24,
                                                             24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24};
        constexpr std::array<std::int8_t, reach + 1> flexed{8,  8,  8,  8,  8,  8,  8,  9,  10, 11, 12, 12, 12, 12,
                                                            13, 13, 13, 13, 13, 13, 14, 14, 15, 15, 16, 16, 16, 16,
                                                            15, 15, 14, 14, 13, 13, 13, 13, 13, 13, 13, 13};
        // On the last pixel of a mirrored board the game reads a byte from far beyond its table.
        if (column < 0) return bent ? 3 : 7;
        return (bent ? flexed : at_rest)[std::min(column, reach)];
    }

    static Block block_under(const Object& o, int player_x) {
        const int from_left = player_x - o.x + reach;
        const int top = height_at((o.flip_x ? 2 * reach - 1 - from_left : from_left) >> 1, is_bent(o));
        Block block = Block::around(o.x, o.y - (top - 8), half_width, 8, 8);
        block.sloped = true;
        return block;
    }

    /// In pixels a frame. A mirrored board measures from the wrong place, and throws less far.
    static int boost(const Object& o, int player_x) {
        const int from_left = player_x - o.x + half_width;
        const int along = o.flip_x ? reach - 1 - from_left : from_left;
        return along >= 56 ? 0 : int{along >= 24} + int{along >= 40} + int{along >= 48} + int{along >= 54};
    }

    static void throw_rider(Act& act, const Object& o, int who) {
        constexpr int least_speed = 0x400;
        Player& player = act.player(who);
        const int extra = boost(o, player.x) * 256;
        player.y_vel = word(-least_speed - extra);
        if (std::abs(player.x_vel) >= least_speed) player.x_vel = word(player.x_vel - o.way() * extra);
        player.facing_left = o.flip_x;
        player.spindash = false;
        act.contact(who).take_off();
        const bool twirls = (o.subtype & 1) != 0;
        player.animation = twirls ? Animation::walk : Animation::spring;
        if (twirls) player.ground_speed = word(-o.way());
        if (const int path = o.subtype >> 2 & 3; path == 1 || path == 2) player.path_b = path == 2;
        act.contact(who).raise(event::sprung);
    }

    static void step(Act& act, Object& o) {
        constexpr int back_at_rest = 10;
        o.shape(Role::spring, half_width, 8);
        o.no_balancing = true;
        if (o.timer != 0 && o.age() >= back_at_rest) o.timer = 0;
        for (int who = 0; who < act.player_count(); ++who) {
            const Player& player = act.player(who);
            if (act.solid_to(who, o, block_under(o, player.x)) != Side::top) continue;
            if ((player.x > o.x + 16 * o.way()) == o.flip_x) continue;
            if (o.timer == 0) {
                o.timer = 1;
            } else if (!is_bent(o)) {
                throw_rider(act, o, who);
            }
        }
        act.unload_if_far(o);
    }

    static void outline(const Object& o, std::vector<Outline>& outlines) {
        for (int x = o.x - half_width; x < o.x + half_width; x += 8) {
            const int top = block_under(o, x + 4).box.top;
            outlines.push_back({Role::platform, {x, top, x + 8, top + 6}});
        }
    }
};

inline constexpr Kind springboard{
    .id = 0x40, .name = "springboard", .step = Springboard::step, .outline = Springboard::outline};
}  // namespace subpixel::sonic::act
