#include "subpixel/session/touch_pad.hpp"

#include <algorithm>
#include <cmath>

namespace subpixel {
namespace {
/// In radii. A thumb cannot feel where the glass's buttons end.
constexpr double thumb_reach = 1.3;
constexpr double dead_centre = 0.2;
/// A diagonal needs the lesser direction to be this much of the greater, so that running does not roll by accident.
constexpr double diagonal_share = 0.6;

/// In radii of the circle.
double radii_from(TouchPad::Circle circle, draw::Point point) {
    return circle.radius > 0 ? std::hypot(point.x - circle.centre.x, point.y - circle.centre.y) / circle.radius
                             : HUGE_VAL;
}
}  // namespace

void TouchPad::place(draw::Box cross_area, draw::Box button_area, double size, Pad buttons) {
    const double margin = 0.09 * size;
    shape_.cross = {{cross_area.x + margin + size / 2, cross_area.bottom() - margin - size / 2},
                    buttons.any(button::directions) ? size / 2 : 0};

    // They climb to the right, as on the consoles' pads.
    const bool flat = button_area.height < size;
    const double radius = 0.22 * size;
    const double rise = (flat ? 0.2 : 0.8) * radius;
    const draw::Point corner{button_area.right() - margin - radius, button_area.bottom() - margin - radius};
    draw::Point centre{corner.x, corner.y - 2 * rise};
    shape_.buttons.clear();
    for (const Pad pad : {button::c, button::b, button::a}) {
        if (!buttons.any(pad)) continue;
        shape_.buttons.push_back({pad, {centre, radius}});
        centre = {centre.x - 2.1 * radius, centre.y + rise};
    }
    shape_.rewind = {{corner.x - (flat ? 7 : 4.2) * radius, corner.y - (flat ? 0 : 2.9) * radius}, 0.14 * size};
}

bool TouchPad::press(std::int64_t finger, draw::Point point) {
    if (deaf) return false;
    if (!button_at(point).empty()) {
        fingers_[finger] = {Part::buttons, point};
    } else if (radii_from(shape_.rewind, point) <= thumb_reach) {
        fingers_[finger] = {Part::rewind, point};
    } else if (radii_from(shape_.cross, point) <= 1.1) {
        fingers_[finger] = {Part::cross, point};
    }
    return fingers_.contains(finger);
}

bool TouchPad::move(std::int64_t finger, draw::Point point) {
    const auto found = fingers_.find(finger);
    if (found != fingers_.end()) found->second.point = point;
    return found != fingers_.end();
}

Pad TouchPad::direction_at(draw::Point point) const {
    if (radii_from(shape_.cross, point) < dead_centre) return {};
    const double x = point.x - shape_.cross.centre.x;
    const double y = point.y - shape_.cross.centre.y;
    Pad pad;
    if (std::abs(x) >= diagonal_share * std::abs(y)) pad |= x < 0 ? button::left : button::right;
    if (std::abs(y) >= diagonal_share * std::abs(x)) pad |= y < 0 ? button::up : button::down;
    return pad;
}

Pad TouchPad::button_at(draw::Point point) const {
    Pad pad;
    double nearest = thumb_reach;
    for (const Button& one : shape_.buttons) {
        const double distance = radii_from(one.circle, point);
        if (distance > nearest) continue;
        nearest = distance;
        pad = one.pad;
    }
    return pad;
}

Pad TouchPad::held() const {
    Pad pad;
    for (const auto& [id, finger] : fingers_) {
        if (finger.part == Part::cross) pad |= direction_at(finger.point);
        if (finger.part == Part::buttons) pad |= button_at(finger.point);
    }
    return pad;
}

bool TouchPad::rewinding() const {
    return std::any_of(fingers_.begin(), fingers_.end(),
                       [](const auto& entry) { return entry.second.part == Part::rewind; });
}
}  // namespace subpixel
