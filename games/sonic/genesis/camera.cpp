// Sonic 2's camera.
#include "genesis/frame.hpp"

namespace subpixel::sonic::genesis {
namespace {
constexpr int fastest = 16;

void shift_focus(Camera& camera, Gaze gaze) {
    constexpr int patience = 120;
    constexpr int highest = 200, lowest = 8;
    if (gaze == Gaze::hold) return;
    if (gaze == Gaze::ahead) camera.looking = 0;
    int target = Camera::level_focus;
    if (gaze == Gaze::up || gaze == Gaze::down) {
        camera.looking = byte(std::min(camera.looking + 1, patience));
        if (camera.looking == patience) target = gaze == Gaze::up ? highest : lowest;
    }
    camera.focus = byte(target + towards_zero(camera.focus - target, 2));
}

void follow_across(Camera& camera, const Player& player, const Bounds& bounds) {
    constexpr int dead_zone = 8;
    int x = player.x;
    if (camera.lag != 0) x = camera.trail[byte(camera.newest - --camera.lag) % camera.trail.size()];
    const int ahead = x - camera.x - (Camera::width / 2 - dead_zone);
    const int moved = camera.x + std::clamp(towards_zero(ahead, dead_zone), -fastest, fastest);
    if (ahead < -dead_zone) camera.x = word(std::max(moved, bounds.left + player.scrolled));
    if (ahead >= dead_zone) camera.x = word(std::min(moved, bounds.right + player.scrolled - Camera::width));
}

int top_speed_on_ground(const Camera& camera, const Player& player) {
    constexpr int fast_run = 0x800;
    if (camera.focus != Camera::level_focus) return 2;
    return std::abs(player.ground_speed) >= fast_run ? fastest : 6;
}

void follow_down(Camera& camera, const Player& player, const Bounds& bounds, bool wraps, bool& bottom_moved) {
    constexpr int air_window = 32;
    constexpr int curl_drop = 5;  // Sonic's, whoever is played.
    constexpr int wrap_height = 0x800;
    const int on_screen = wraps ? (player.y - camera.y) & (wrap_height - 1) : player.y - camera.y;
    const int below = on_screen - (player.rolling ? curl_drop : 0) - camera.focus;
    if (player.airborne ? below >= -air_window && below < air_window : below == 0) {
        if (!bottom_moved) return;
        bottom_moved = false;
    }
    const int limit = player.airborne ? fastest : top_speed_on_ground(camera, player);
    const int by = std::clamp(player.airborne ? towards_zero(below, air_window) : below, -limit, limit);
    const int y = camera.y + by;
    if (wraps && (y <= bounds.top || y >= wrap_height)) {
        camera.y = word(y & (wrap_height - 1));
    } else {
        camera.y = word(by < 0 ? std::max(y, bounds.top) : std::min(y, bounds.bottom - Camera::height));
    }
}
}  // namespace

void Camera::follow(const Player& player, const Bounds& bounds, bool wraps, bool& bottom_moved) {
    follow_across(*this, player, bounds);
    follow_down(*this, player, bounds, wraps, bottom_moved);
}

void Contact::direct(Camera& camera) const {
    camera.newest = byte((camera.newest + 1) % camera.trail.size());
    camera.trail[camera.newest] = cues_.place.x;
    if (cues_.camera_lag != 0) camera.lag = cues_.camera_lag;
    shift_focus(camera, cues_.gaze);
    if (cues_.events.any(event::landed | event::hurt)) camera.looking = 0;
}

Camera camera_on(const Player& player, const Bounds& bounds) {
    constexpr int behind = 32;  // Where a sidekick starts.
    const auto within_bounds = [](int place, int least, int most) {
        return word(std::min(std::max(place, least), most));
    };
    Camera camera{.x = within_bounds(player.x - Camera::width / 2, bounds.left, bounds.right - Camera::width),
                  .y = within_bounds(player.y - Camera::level_focus, bounds.top, bounds.bottom - Camera::height)};
    camera.trail.fill(word(player.x - behind));
    return camera;
}
}  // namespace subpixel::sonic::genesis
