#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// A platform on a chain. The subtype's low half is the links, and its top bit makes it come off once it is ridden.
struct Swing {
    enum Stage : std::uint8_t { fresh, swinging, fraying, bare, chain, thrown, afloat };
    enum Arc : std::uint8_t { whole = 0x00, left_half = 0x10, right_half = 0x30 };
    static constexpr std::uint8_t id = 0x15;

    std::int16_t pivot_x;
    std::int16_t pivot_y;  ///< Afloat, the water's surface.
    std::uint8_t angle;    ///< It moves only when this changes, so it hangs straight until the first change.
    std::uint8_t chain_slot;

    static int links(const Object& o) { return o.subtype & 15; }

    void set_up(Act& act, Object& o) {
        const std::string& zone = act.world.zone_name;
        o.shape(Role::platform, zone == "mcz" ? 24 : 32, zone == "mcz" || zone == "arz" ? 8 : 16);
        o.become(o.subtype >= 0x80 ? fraying : swinging);
        pivot_x = o.x;
        pivot_y = o.y;
        Object* part = act.create_after(o, id);
        if (part == nullptr) return;
        part->become(chain);
        chain_slot = byte(act.index_of(*part));
        o.shift(0, 16 * links(o) + 8);
    }

    void sway(const Act& act, Object& o) {
        int now = act.oscillator(6);
        if ((o.subtype & 0x70) == left_half) now = std::max(now, 64);
        if ((o.subtype & 0x70) == right_half) now = std::min(now, 64);
        if (std::exchange(angle, byte(now)) == now) return;
        const int turned = o.flip_x ? 128 - now : now;
        const int length = 16 * links(o) + 8;
        o.place(pivot_x + (length * cosine(turned) >> 8), pivot_y + (length * sine(turned) >> 8));
    }

    /// The platform goes on in a new slot, riders and all.
    static void come_off(Act& act, Object& o) {
        if (Object* raft = act.create_after(o, id)) {
            *raft = o;
            raft->become(thrown);
            raft->x_vel = word(-o.way() * 0x200);
            act.for_each_rider(o, [&](int who) { act.note_footing(who, *raft); });
        }
        o.memories = {};
        o.become(bare);
    }

    /// Where a loose one stops falling. Aquatic Ruin keeps its water's level even in a map that has no water.
    static int surface(const Act& act) {
        if (act.world.zone_name != "arz") return 1824;
        if (act.world.water_y) return act.s.water_y;
        return act.world.number == 1 ? 1040 : 1296;
    }

    void drift(Act& act, Object& o) {
        o.move();
        if (o.is(thrown)) {
            o.accelerate(0x18);
            if (o.y < surface(act)) return;
            o.y = pivot_y = word(surface(act));
            o.launch(act.world.zone_name == "arz" ? 0x100 : 0, 0);
            return o.become(afloat);
        }
        o.y = word(pivot_y + act.oscillator(5) / 2);
        const int gap = o.x_vel != 0 ? act.distance(o.x + o.half_width, o.y, Direction::right) : 0;
        if (gap >= 0) return;
        o.shift(gap, 0);
        o.x_vel = 0;
    }

    void step(Act& act, Object& o) {
        if (o.is(chain)) return;
        const bool can_come_off = o.is(fraying);
        if (o.is(fresh)) set_up(act, o);
        const int last_x = o.x;
        const bool is_loose = o.stage >= thrown;
        is_loose ? drift(act, o) : sway(act, o);
        if (!o.is(bare)) act.top_solid(o, ledge_of(o, o.half_width, o.half_height + 1, last_x));
        if (is_loose) return act.unload_if_far(o);
        if (can_come_off && act.is_ridden(o) && act.oscillator(6) == 0) come_off(act, o);
        if (!act.is_far(pivot_x)) return;
        Act::remove(act.slot(chain_slot));
        Act::remove(o);
    }

    static void outline(const Object& o, std::vector<Outline>& outlines) {
        const Swing& swing = o.own.as<Swing>();
        for (int link = 0; o.stage > fresh && o.stage < chain && link <= links(o); ++link) {
            const auto along = [&](int from, int to) { return from + (to - from) * 2 * link / (2 * links(o) + 1); };
            outlines.push_back({Role::scenery, square(along(swing.pivot_x, o.x), along(swing.pivot_y, o.y), 4)});
        }
        if (!o.is(bare) && !o.is(chain)) outlines.push_back({Role::platform, o.box()});
    }

    static bool models(const World& /*world*/, const Placement& p) {
        const int arc = p.subtype & 0x70;
        return (arc == whole || arc == left_half || arc == right_half) && (p.subtype & 15) != 0;
    }
};

inline constexpr Kind swing{.id = Swing::id,
                            .name = "swing",
                            .step = step_of<Swing>,
                            .reads = reads::level_frame,
                            .models = Swing::models,
                            .outline = Swing::outline};
}  // namespace subpixel::sonic::act
