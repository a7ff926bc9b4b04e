#include "games/sonic/family.hpp"
#include "subpixel/sonic/open_world.hpp"

using namespace subpixel;
using namespace subpixel::c;
using sonic::OpenFrames;

namespace {
static_assert(static_cast<int>(sonic::Side::crushed) == SUBPIXEL_SONIC_SIDE_CRUSHED);
static_assert(static_cast<int>(sonic::Shield::bubble) == SUBPIXEL_SONIC_BUBBLE_SHIELD);
static_assert(sonic::Body::pixel == SUBPIXEL_SONIC_FINE_PIXEL);

sonic::Body body_of(const subpixel_sonic_body* body) {
    const subpixel_sonic_body given = read(body, "body");
    for (const int32_t move : {given.dx, given.dy}) range(-INT32_MAX, INT32_MAX).check("a body's move", move);
    sonic::Body ours(given.left, given.top, given.width, given.height);
    ours.move_finely(given.left_fraction, given.top_fraction);
    // A Body learns of a move by making it.
    ours.move_finely(-given.dx, -given.dy);
    ours.move_finely(given.dx, given.dy);
    return ours;
}

/// Null if the handle has none of its own. A clone starts with its original's, which plays another state.
OpenFrames* frames_of(const subpixel_game* game) {
    check_sonic(engine_of(game).game());
    auto* frames = static_cast<OpenFrames*>(game->family.get());
    return frames != nullptr && frames->state() == game->state.data() ? frames : nullptr;
}

OpenFrames& open_frames(const subpixel_game* game) {
    OpenFrames* frames = frames_of(game);
    if (frames == nullptr || !frames->is_open()) throw Error("no frame is open; call subpixel_sonic_begin_frame first");
    return *frames;
}

/// Calls `routine` with the open frame as its own type.
template <class Routine>
subpixel_status in_frame(const subpixel_game* game, Routine routine) {
    return guard([&] { std::visit(routine, open_frames(game).contact()); });
}

/// The same for a routine that takes a body and gives an answer.
template <class Routine>
subpixel_status meet(const subpixel_game* game, const subpixel_sonic_body* body, int32_t* answer, Routine routine) {
    return in_frame(game,
                    [&](auto& frame) { write_if_wanted(answer, static_cast<int32_t>(routine(frame, body_of(body)))); });
}

template <class Routine>
auto remembering(subpixel_sonic_memory* memory, Routine routine) {
    sonic::Memory kept{read(memory, "memory")};
    const auto answer = routine(kept);
    write(memory, kept.bits, "memory");
    return answer;
}

sonic::Spring checked_spring(const subpixel_sonic_spring* spring) {
    const subpixel_sonic_spring given = read(spring, "spring");
    range(SUBPIXEL_SONIC_AIM_UP, SUBPIXEL_SONIC_AIM_DOWN_RIGHT).check("a spring's aim", given.aim);
    check_place(given.x, given.y);
    return spring_of(given);
}
}  // namespace

subpixel_status subpixel_sonic_move_body(subpixel_sonic_body* body, int32_t dx, int32_t dy) {
    return guard([&] {
        sonic::Body ours = body_of(body);
        ours.move_finely(dx, dy);
        const subpixel_sonic_body moved{ours.left(),
                                        ours.top(),
                                        ours.width(),
                                        ours.height(),
                                        ours.fine_dx(),
                                        ours.fine_dy(),
                                        static_cast<uint16_t>(ours.fine_x()),
                                        static_cast<uint16_t>(ours.fine_y())};
        write(body, moved, "body");
    });
}

subpixel_status subpixel_sonic_begin_frame(subpixel_game* game, subpixel_input input) {
    return guard([&] {
        OpenFrames* frames = frames_of(game);
        if (frames == nullptr || (!frames->is_open() && &frames->engine() != game->engine.get())) {
            const auto made = std::make_shared<OpenFrames>(game->engine, game->state.data());
            game->family = made;
            frames = made.get();
        }
        frames->begin_frame(from_c(input).pads[0]);
    });
}

subpixel_status subpixel_sonic_end_frame(subpixel_game* game, subpixel_events* events) {
    return guard([&] { write_if_wanted(events, to_c(open_frames(game).end_frame())); });
}

subpixel_status subpixel_sonic_box(subpixel_game* game, const subpixel_sonic_body* body, subpixel_sonic_memory* memory,
                                   int32_t* side) {
    return meet(game, body, side, [&](auto& frame, const sonic::Body& box) {
        return remembering(memory, [&](sonic::Memory& kept) { return frame.box(box, kept); });
    });
}

subpixel_status subpixel_sonic_platform(subpixel_game* game, const subpixel_sonic_body* body,
                                        subpixel_sonic_memory* memory, int32_t* side) {
    return meet(game, body, side, [&](auto& frame, const sonic::Body& platform) {
        return remembering(memory, [&](sonic::Memory& kept) { return frame.platform(platform, kept); });
    });
}

subpixel_status subpixel_sonic_slope(subpixel_game* game, const subpixel_sonic_body* body, const uint8_t* heights,
                                     size_t height_count, subpixel_sonic_memory* memory, int32_t* side) {
    return meet(game, body, side, [&](auto& frame, const sonic::Body& slope) {
        check_array(heights, height_count, 1, "heights");
        return remembering(memory, [&](sonic::Memory& kept) {
            return frame.slope(slope, {heights, height_count}, kept);
        });
    });
}

subpixel_status subpixel_sonic_meet_spring(subpixel_game* game, const subpixel_sonic_spring* spring,
                                           subpixel_sonic_memory* memory, int32_t* fired) {
    return in_frame(game, [&](auto& frame) {
        write_if_wanted(fired, remembering(memory, [&](sonic::Memory& kept) {
                            return frame.spring(checked_spring(spring), kept);
                        }));
    });
}

subpixel_status subpixel_sonic_throw_from(subpixel_game* game, const subpixel_sonic_spring* spring) {
    return in_frame(game, [&](auto& frame) { frame.throw_from(checked_spring(spring)); });
}

subpixel_status subpixel_sonic_touches(const subpixel_game* game, const subpixel_sonic_body* body, int32_t* touches) {
    return in_frame(game, [&](const auto& frame) { write(touches, frame.touches(body_of(body)), "touches"); });
}

subpixel_status subpixel_sonic_is_attacking(const subpixel_game* game, int32_t* attacking) {
    return in_frame(game, [&](const auto& frame) { write(attacking, frame.is_attacking(), "attacking"); });
}

subpixel_status subpixel_sonic_rebound(subpixel_game* game, const subpixel_sonic_body* body) {
    return in_frame(game, [&](auto& frame) { frame.rebound(body_of(body)); });
}

subpixel_status subpixel_sonic_hurt(subpixel_game* game, const subpixel_sonic_body* body, int32_t* was_hurt) {
    return meet(game, body, was_hurt, [](auto& frame, const sonic::Body& source) { return frame.hurt(source); });
}

subpixel_status subpixel_sonic_kill(subpixel_game* game) {
    return in_frame(game, [](auto& frame) { frame.kill(); });
}

subpixel_status subpixel_sonic_respawn(subpixel_game* game, int32_t x, int32_t y) {
    return guard([&] {
        OpenFrames& frames = open_frames(game);
        check_place(x, y);
        frames.respawn(x, y);
    });
}

subpixel_status subpixel_sonic_move_by(subpixel_game* game, int32_t dx, int32_t dy) {
    return in_frame(game, [&](auto& frame) { frame.move_finely(dx, dy); });
}

subpixel_status subpixel_sonic_ring(subpixel_game* game, int32_t x, int32_t y, int32_t* taken) {
    return in_frame(game, [&](auto& frame) {
        check_place(x, y);
        write_if_wanted(taken, frame.ring(x, y));
    });
}

subpixel_status subpixel_sonic_give_rings(subpixel_game* game, int32_t count) {
    return in_frame(game, [&](auto& frame) { frame.give_rings(count); });
}

subpixel_status subpixel_sonic_give_shield(subpixel_game* game, int32_t shield) {
    return in_frame(game, [&](auto& frame) {
        range(SUBPIXEL_SONIC_NO_SHIELD, SUBPIXEL_SONIC_BUBBLE_SHIELD).check("shield", shield);
        frame.give_shield(static_cast<sonic::Shield>(shield));
    });
}

subpixel_status subpixel_sonic_give_invincibility(subpixel_game* game) {
    return in_frame(game, [](auto& frame) { frame.give_invincibility(); });
}

subpixel_status subpixel_sonic_give_air(subpixel_game* game) {
    return in_frame(game, [](auto& frame) { frame.give_air(); });
}
