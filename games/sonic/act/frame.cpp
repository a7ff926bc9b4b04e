// The order of a frame in an act. It is the game's own, and players can observe it.
#include "act/frame.hpp"

#include "act/loader.hpp"
#include "act/objects/breath.hpp"
#include "act/objects/dust.hpp"
#include "act/sidekick.hpp"

namespace subpixel::sonic::act {
namespace {
using sidekick::Buttons;

void move_player(Act& act, int who, Buttons buttons) {
    const Player& player = act.player(who);
    Contact& contact = act.contact(who);
    if (const int footing = act.s.wakes[who].footing; player.on_object && footing != 0) {
        const Object& o = act.slot(footing - 1);
        contact.balance_on(o.no_balancing ? std::nullopt : std::optional(o.box()));
    }
    const bool in_control = !player.hurt && !player.dead;
    if (!player.dead && (player.hurt || !player.held)) act.s.objects_on_path_b = player.path_b;
    contact.move(buttons.held, buttons.pressed, act.s.sensed);
    if (in_control && !player.intangible && !player.dead) act.touch_objects(who);
}

void run_leader(Act& act, Pad pad) {
    Buttons buttons{pad, take_press(act.sonic().jump_buttons, pad)};
    if (act.s.walks_off) buttons = {button::right};
    // While he is out of control the game leaves his pad as it last was, and a sidekick goes on copying that.
    if (act.world.has_sidekick && (act.sonic().hurt || act.sonic().dead)) buttons = sidekick::last_buttons(act.s);
    move_player(act, leader, buttons);
    if (act.world.has_sidekick) sidekick::leave_footprint(act.s, act.contact(leader).cues().place, buttons);
}

/// Says whether he is drawn, which he is not on half of the frames after a hit.
bool run_follower(Act& act, Pad pad) {
    Player& tails = act.player(follower);
    const bool in_control = !tails.hurt && !tails.dead;
    const bool drawn = !in_control || tails.invulnerable == 0 || (tails.invulnerable & 4) != 0;
    const Buttons human{pad, take_press(tails.jump_buttons, pad)};
    if (!sidekick::retire(act)) move_player(act, follower, in_control ? sidekick::think(act, human) : Buttons{});
    return drawn;
}

void run_objects(Act& act) {
    State& s = act.s;
    const auto& steps = act.world.steps;
    s.near_left_out = 0;
    // An object may create others further on, which then run on this frame too.
    for (Object* o = s.objects.data(); o < s.objects.data() + s.slots_used; ++o) {
        if (o->id != 0) steps[o->id](act, *o);
    }
}

void move_bottom_limit(State& s) {
    constexpr int rate = 2, falling_rate = 8;
    std::int16_t& bottom = s.limits.bottom;
    if (bottom == s.bottom_target) return;
    if (s.bottom_target < bottom) {
        if (s.camera.y > s.bottom_target) bottom = word(s.camera.y & ~1);
        bottom = word(bottom - rate);
    } else {
        const bool is_falling = s.camera.y + falling_rate >= bottom && s.players[leader].airborne;
        bottom = word(bottom + (is_falling ? falling_rate : rate));
    }
    s.bottom_moved = true;
}

void run_camera(Act& act) {
    State& s = act.s;
    const Zone& zone = *act.world.zone;
    if (act.sonic().sinking) s.frozen = true;
    if (s.frozen) return;
    if (zone.follows_player && act.contact(leader).is_followed()) {
        const Bounds bounds = bounds_of(s, s.limits, act.world);
        bool bottom_moved = s.bottom_moved;
        s.camera.follow(act.sonic(), bounds, wraps_vertically(bounds, *act.world.terrain), bottom_moved);
        s.bottom_moved = bottom_moved;
    }
    if (zone.events != nullptr) zone.events(act);
    move_bottom_limit(s);
    act.view_x = s.camera.x;
    act.view_y = s.camera.y;
    if (zone.scroll != nullptr) zone.scroll(act);
}

void close_in_on_signpost(Act& act) {
    constexpr int last_stretch = 256;
    State& s = act.s;
    const int from = s.limits.right - last_stretch;
    if (act.world.signpost_lock && !s.finished && s.camera.x >= from) s.limits.left = word(from);
}

/// Says whether the sidekick is drawn.
bool run_players(Act& act, Input input) {
    act.pad = input.pads[0];
    act.refresh_bounds();
    run_leader(act, input.pads[0]);
    return act.world.has_sidekick && run_follower(act, input.pads[1]);
}

void draw_all(Act& act, bool follower_drawn) {
    constexpr int half_width = 24;
    act.update_on_screen();
    const Player& tails = act.player(follower);
    if (follower_drawn) act.s.sidekick.on_screen = act.is_in_view(tails.x, tails.y, half_width);
}

void count_slots(State& s) {
    while (s.slots_used > 0 && s.objects[s.slots_used - 1U].id == 0) --s.slots_used;
}

void place_sidekick(State& s, const World& world) {
    constexpr int behind = 32, below = 4;
    const Player& sonic = s.players[leader];
    Player& tails = s.players[follower];
    s.sidekick.trail.fill({.x = word(sonic.x - behind), .y = word(sonic.y + below)});
    if (!world.has_sidekick) {
        tails = {};
        return;
    }
    if (s.sidekick.placed) {
        s.sidekick.mode = Sidekick::Mode::following;
    } else {
        genesis::move_to(tails, sonic.x - behind, sonic.y + below);
    }
    tails.character = genesis::Character::tails;
    tails.path_b = sonic.path_b;
    genesis::begin(tails);
}

/// The players and objects have many turns with the pads locked. The camera has one before them, and one as the card's
/// background starts to leave.
void play_title_card(State& s, const Rules& rules, const World& world) {
    constexpr std::uint32_t turns = 26, camera_turn = 17;
    const std::uint8_t held = std::exchange(s.players[leader].jump_buttons, 0);
    Act opening(s, rules, world);
    run_camera(opening);
    load_first_objects(opening);
    s.vint -= turns;
    for (std::uint32_t turn = 0; turn < turns; ++turn) {
        ++s.vint;
        Act act(s, rules, world);
        act.view_x = opening.view_x;
        act.view_y = opening.view_y;
        const bool follower_drawn = run_players(act, {});
        if (turn == camera_turn) run_camera(act);
        run_objects(act);
        act.contact(leader).direct(s.camera);
        draw_all(act, follower_drawn);
        opening.view_x = act.view_x;
        opening.view_y = act.view_y;
    }
    s.players[leader].jump_buttons = held;
}
}  // namespace

void begin_act(State& s, const Rules& rules, const World& world) {
    Player& sonic = s.players[leader];
    sonic.character = rules[leader].character;
    genesis::begin(sonic);
    place_sidekick(s, world);

    genesis::Camera camera = camera_on(sonic, world);
    if (s.camera_placed) {
        camera.x = s.camera.x;
        camera.y = s.camera.y;
    }
    s.camera = camera;
    s.limits = s.sidekick_limits = {word(world.left), word(world.right - genesis::Camera::width), word(world.top),
                                    word(world.bottom - genesis::Camera::height)};
    s.bottom_target = s.limits.bottom;
    s.water_y = word(std::min(world.water_y.value_or(0), INT16_MAX + 0));
    s.boss_lock = world.boss_lock;

    if (world.title_card) {
        play_title_card(s, rules, world);
    } else {
        Act act(s, rules, world);
        load_first_objects(act);
    }
    count_slots(s);
    for (const Input input : world.played) play_frame(s, input, rules, world);
}

Events play_frame(State& s, Input input, const Rules& rules, const World& world) {
    s.vint += 1 + input.lag;
    ++s.level_frame;
    Act act(s, rules, world);
    if (world.zone->water != nullptr) world.zone->water(act);
    const bool was_dead = act.sonic().dead;
    const bool follower_drawn = run_players(act, input);
    if (!was_dead) run_objects(act);
    for (int who = 0; who < act.player_count(); ++who) breathe(act, who);
    for (int who = 0; who < act.player_count(); ++who) kick_up_dust(act, who);
    act.contact(leader).direct(s.camera);
    run_camera(act);
    if (s.lost_ring_timer > 0) --s.lost_ring_timer;
    close_in_on_signpost(act);
    draw_all(act, follower_drawn);
    load_objects(act);
    count_slots(s);
    const Events events = act.contact(leader).events();
    return world.has_sidekick ? events | of_companion(act.contact(follower).events()) : events;
}
}  // namespace subpixel::sonic::act
