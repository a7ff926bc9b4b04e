#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// It breaks up soon after it is stood on. Its own slot becomes the first piece, which holds him until it falls.
struct CollapsingPlatform {
    enum Stage : std::uint8_t { fresh, whole, cracking, bearing, piece };
    static constexpr std::uint8_t id = 0x1F;

    struct Form {
        int half_width;
        std::array<std::uint8_t, 8> delays;  ///< Before each piece falls. There are no pieces for the zeros.
    };

    static Form form_of(std::string_view zone, int subtype) {
        if (zone == "arz") return {32, {22, 26, 24, 18, 6, 14, 10, 2}};
        if (zone == "mcz") return {32, {26, 22, 18, 14, 10, 2}};
        if (zone == "ooz") return {64, {26, 18, 10, 2, 22, 14, 6}};
        return subtype % 2 == 0 ? Form{68, {30, 22, 14, 6, 26, 18, 10, 2}} : Form{68, {22, 30, 26, 18, 6, 14, 10, 2}};
    }

    static void break_up(Act& act, Object& o) {
        const Form form = form_of(act.world.zone_name, o.subtype);
        o.become(bearing);
        o.timer = form.delays[0];
        for (std::size_t n = 1; n < form.delays.size() && form.delays[n] != 0; ++n) {
            Object* part = act.create(id, o.x, o.y);
            if (part == nullptr) return;
            part->become(piece);
            part->shape(Role::none, o.half_width, 0);
            part->on_screen = o.on_screen;
            part->timer = form.delays[n];
            act.draw(*part);
        }
    }

    /// It lets go of anyone who is on any object at all.
    static void give_way(Act& act, Object& o) {
        for (int who = 0; who < act.player_count(); ++who) {
            Player& player = act.player(who);
            act.contact(who).forget_standing(o.memories[who]);
            if (!player.on_object) continue;
            player.on_object = player.pushing = false;
            player.last_animation = Animation::none;
        }
        o.role = Role::scenery;
        o.become(piece);
    }

    static void step(Act& act, Object& o) {
        act.draw(o);
        if (o.is(fresh)) {
            o.shape(Role::platform, form_of(act.world.zone_name, o.subtype).half_width, 16);
            o.become(whole);
        }
        if (o.is(piece)) {
            if (o.timer > 0) {
                --o.timer;
                return;
            }
            act.fall(o);
            if (!o.on_screen) Act::remove(o);
            return;
        }
        if (o.is(cracking) && o.runs_out()) return break_up(act, o);
        if (o.is(whole) && act.is_ridden(o)) {
            o.become(cracking);
            o.timer = 7;
        }
        act.top_solid(o, ledge_of(o, o.half_width, 16, o.x));
        act.unload_if_far(o);
        if (!o.is(bearing)) return;
        o.timer = word(o.timer - 1);
        if (o.timer == 0) give_way(act, o);
    }
};

inline constexpr Kind collapsing_platform{CollapsingPlatform::id, "collapsing_platform", CollapsingPlatform::step};
}  // namespace subpixel::sonic::act
