#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// Passing one changes nothing about his movement, but its parts take slots. With 50 rings it opens a special stage.
struct Checkpoint {
    enum Stage : std::uint8_t { fresh, post, knob, star };
    static constexpr std::uint8_t id = 0x79;

    std::int16_t centre_x;
    std::int16_t centre_y;
    std::uint16_t angle;

    static void orbit(Object* o, Stage part, int x, int y, int angle) {
        if (o == nullptr) return;
        o->become(part);
        o->shape(part == star ? Role::left_out : Role::scenery, 4, 4);
        o->own.as<Checkpoint>() = {word(x), word(y), static_cast<std::uint16_t>(angle)};
    }

    static void watch(Act& act, const Object& o) {
        constexpr int rings_for_stars = 50;
        const Player& sonic = act.sonic();
        const int number = o.subtype & 0x7F;
        const int across = sonic.x - o.x;
        const int down = sonic.y - o.y;
        if (number <= act.s.checkpoint || across < -8 || across >= 8 || down < -64 || down >= 40) return;
        act.s.checkpoint = byte(number);
        act.raise(event::checkpoint_passed);
        Object* top = act.create(id, 0, 0);
        orbit(top, knob, o.x, o.y - 20, 0);
        for (int n = 0; n < 4 && top != nullptr && sonic.rings >= rings_for_stars; ++n) {
            orbit(act.create_after(o, id), star, o.x, o.y - 48, n * 64);
        }
    }

    void spin_knob(Object& o) const {
        constexpr int radius = 12;
        const int turned = -16 * (o.age() - 1) - 64;
        o.place(centre_x + (radius * cosine(turned) >> 8), centre_y + (radius * sine(turned) >> 8));
        if (o.timer > 32) Act::remove(o);
    }

    /// The ring of stars opens out, tilts to and fro, and closes again.
    void circle(Object& o) {
        constexpr int opened = 128, ends = 512;
        angle = static_cast<std::uint16_t>(angle + 10);
        const int across = cosine(angle) >> 3;
        const int turn = angle >> 5 & 31;
        const int lean = turn % 16 > 8 ? -turn & 7 : turn % 16;
        const int tilt = (int{lean >= 2} + 2 * int{lean >= 4} + 4 * int{lean >= 8}) * (turn > 16 ? -across : across);
        const int age = o.age();
        if (age > ends) return Act::remove(o);
        if (age == opened) o.touch_as(Touch::special, 4, 4);
        const int scale = std::clamp(std::min(age, ends - age), 0, opened);
        o.place(centre_x + (across * scale >> 7), centre_y + (((sine(angle) >> 5) + (tilt >> 4)) * scale >> 7));
    }

    void step(Act& act, Object& o) {
        if (o.is(fresh)) {
            act.mark(o, Mark::loaded, false);
            o.shape(Role::marker, 4, 32);
            o.become(post);
        }
        if (o.is(post)) watch(act, o);
        if (o.is(knob)) spin_knob(o);
        if (o.is(star)) circle(o);
        act.unload_if_far(o);
    }

    /// The game would leave the act here.
    static bool touched(Act& act, Object& o, int who) {
        if (who == leader) act.warn_of(o);
        return true;
    }
};

inline constexpr Kind checkpoint{Checkpoint::id, "checkpoint", step_of<Checkpoint>, 0, Checkpoint::touched};
}  // namespace subpixel::sonic::act
