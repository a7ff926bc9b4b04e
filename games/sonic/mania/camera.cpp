#include "mania/frame.hpp"

namespace subpixel::sonic::mania {
namespace {
constexpr int look_reach = 96;
constexpr int look_speed = 2;

/// Moves `focus` by as much of the way to `target` as lies beyond `slack`, but no more than `fastest`.
void follow(std::int32_t& focus, std::int64_t target, std::int64_t slack, std::int64_t fastest) {
    const std::int64_t gap = target - focus;
    focus = long_word(focus + std::clamp(gap - std::clamp(gap, -slack, slack), -fastest, fastest));
}

void take_cues(Camera& camera, const Cues& cues, Events events) {
    if (camera.wait > 0) {
        --camera.wait;
    } else if (!cues.was_looking) {
        camera.look = word(camera.look - std::clamp<int>(camera.look, -look_speed, look_speed));
    }
    camera.look = word(std::clamp(camera.look + cues.look * look_speed, -look_reach, look_reach));

    if (events.any(event::spindash_released | event::fire_dashed)) camera.wait = 15;
    if (events.any(event::drop_dashed | event::super_drop_dashed)) camera.wait = 8;
    if (events.any(event::super_drop_dashed)) camera.shake = 6;
    if (cues.flew) camera.window = 32 * pixel;
    if (cues.flew || cues.settled) camera.loose = cues.flew ? 1 : 0;
}

void follow_player(Camera& camera, const State& s, const Rules& rules) {
    if (!s.airborne) camera.drop = word(s.animation == Animation::ball ? rules.standing.bottom - rules.ball.bottom : 0);
    if (camera.wait == 0) follow(camera.x, s.x, 8 * pixel, 16 * pixel);
    follow(camera.y, s.y - std::int64_t{camera.drop} * pixel, std::max(camera.window, 0), 24 * pixel);
}

/// In a world smaller than the view, the right and bottom bounds win.
void frame_view(Camera& camera, const Rules& rules, const World& world) {
    constexpr int raised = 16;  // He is shown this far above the middle.
    const int left = (camera.x >> 16) - rules.view_width / 2;
    const int top = (camera.y >> 16) + camera.look - rules.view_height / 2 + raised;
    camera.width = word(rules.view_width);
    camera.height = word(rules.view_height);
    camera.left = std::min(std::max(left, world.left), world.right - camera.width) + camera.shake;
    camera.top = std::min(std::max(top, world.top), world.bottom - camera.height) + camera.shake;
}

void die_down(Camera& camera) {
    camera.shake = word(camera.shake < 0 ? -1 - camera.shake : -camera.shake);
    if (camera.loose == 0) camera.window -= camera.window >> 3;
}
}  // namespace

Camera camera_on(const State& state, const World& world, const Rules& rules) {
    Camera camera{.x = state.x, .y = state.y};
    frame_view(camera, rules, world);
    return camera;
}

[[gnu::flatten]] Events Contact::end_frame(Camera& camera) {
    const Events events = finish(&camera);
    // Any death but drowning freezes the game.
    if (began_dead_ && player_->doom != Doom::drowned) return events;
    if (!began_dead_) take_cues(camera, cues_, events);
    if (!is_dead()) follow_player(camera, *player_, *rules_);
    frame_view(camera, *rules_, *world_);
    die_down(camera);
    return events;
}
}  // namespace subpixel::sonic::mania
