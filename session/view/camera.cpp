#include "subpixel/session/camera.hpp"

#include <algorithm>
#include <cmath>

namespace subpixel {
namespace {
constexpr double top_speed = 16;
/// Ours: the games' cameras never regain a player at their own top speed, which would give this one a long memory.
constexpr double least_gain = 4;
/// The share of the vertical gap that a step closes, so that a jump moves the player more than the view.
constexpr double vertical_ease = 0.12;

double place_on_axis(double start, double size, double low, double span) {
    return size >= span ? low + (span - size) / 2 : std::clamp(start, low, low + span - size);
}
}  // namespace

void Camera::step(draw::Point focus, std::span<const Cue> cues, Events events) {
    shake_ = shake_ > 0 ? -shake_ : std::max(0, -shake_ - 1);
    for (const Cue& cue : cues) {
        if (!events.any(cue.event)) continue;
        lag_ = std::max(lag_, cue.camera_lag);
        if (cue.shake != 0) shake_ = cue.shake;
    }
    if (lag_ > 0) {
        --lag_;
    } else {
        const double limit = std::max(top_speed, std::abs(focus.x - focus_.x) + least_gain);
        centre_.x += std::clamp(focus.x - centre_.x, -limit, limit);
    }
    centre_.y += (focus.y - centre_.y) * vertical_ease;
    centre_.x = std::clamp(centre_.x, focus.x - reach_.x, focus.x + reach_.x);
    centre_.y = std::clamp(centre_.y, focus.y - reach_.y, focus.y + reach_.y);
    focus_ = focus;
}

draw::Box keep_inside(draw::Box view, draw::Box extent) {
    return {place_on_axis(view.x, view.width, extent.x, extent.width),
            place_on_axis(view.y, view.height, extent.y, extent.height), view.width, view.height};
}
}  // namespace subpixel
