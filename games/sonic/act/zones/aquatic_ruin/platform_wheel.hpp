#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// Three platforms that go round a hub. The first turns the other two, and the chains have a slot as well.
struct PlatformWheel {
    enum Stage : std::uint8_t { fresh, first, other, chains };
    static constexpr std::uint8_t id = 0x83;

    std::int16_t hub_x;
    std::int16_t hub_y;
    std::int16_t last_x;
    std::uint16_t angle;  ///< In 256ths of the usual unit.
    std::array<std::uint8_t, 3> parts;

    void set_up(Act& act, Object& o) {
        o.shape(Role::platform, 32, 8);
        hub_x = last_x = o.x;
        hub_y = o.y;
        angle = static_cast<std::uint16_t>((o.flip_x ? 0x4000 : 0) | (o.flip_y ? 0x8000 : 0));
        for (std::size_t n = 0; n < parts.size(); ++n) {
            Object* part = act.create_after(o, id);
            if (part == nullptr) break;
            part->shape(Role::platform, 32, 8);
            part->become(n == 0 ? chains : other);
            part->own = o.own;
            parts[n] = byte(act.index_of(*part));
        }
        o.become(first);
    }

    void turn(const Act& act, Object& o) {
        constexpr int third = 256 / 3;
        const auto hang = [&](Object& platform, int offset) {
            const int turned = (angle >> 8) + offset;
            if (platform.id == id) platform.place(hub_x + (cosine(turned) >> 2), hub_y + (sine(turned) >> 2));
        };
        angle = static_cast<std::uint16_t>(angle + static_cast<std::int8_t>(o.subtype & 0xF0) * 8);
        hang(o, 0);
        hang(act.slot(parts[1]), third);
        hang(act.slot(parts[2]), -third);
    }

    void step(Act& act, Object& o) {
        if (o.is(chains)) return;
        if (o.is(fresh)) set_up(act, o);
        if (o.is(first)) turn(act, o);
        act.top_solid(o, ledge_of(o, o.half_width + genesis::solid_margin, 9, std::exchange(last_x, o.x)));
        if (!act.is_far(hub_x)) return;
        if (o.is(first)) Act::remove(act.slot(parts[0]));
        Act::remove(o);
    }

    static void outline(const Object& o, std::vector<Outline>& outlines) {
        if (o.is(fresh) || o.is(chains)) return;
        const PlatformWheel& wheel = o.own.as<PlatformWheel>();
        for (int link = 1; link < 4; ++link) {
            const auto along = [&](int from, int to) { return from + (to - from) * link / 4; };
            outlines.push_back({Role::scenery, square(along(wheel.hub_x, o.x), along(wheel.hub_y, o.y), 4)});
        }
        outlines.push_back({Role::platform, o.box()});
    }
};

inline constexpr Kind platform_wheel{.id = PlatformWheel::id,
                                     .name = "platform_wheel",
                                     .step = step_of<PlatformWheel>,
                                     .outline = PlatformWheel::outline};
}  // namespace subpixel::sonic::act
