#pragma once
#include <cstdint>
#include <map>
#include <vector>

#include "subpixel/core/input.hpp"
#include "subpixel/draw/picture.hpp"

namespace subpixel {
/// A pad on a touch screen: a cross at the left, the game's buttons at the right, and a button that rewinds.
/// A finger that lands on it stays on it, and holds whatever it slides to.
class TouchPad {
public:
    struct Circle {
        draw::Point centre;
        double radius = 0;
    };
    struct Button {
        Pad pad;
        Circle circle;
    };
    struct Shape {
        Circle cross;  ///< Its radius is 0 in a game that reads no direction.
        std::vector<Button> buttons;
        Circle rewind;
    };

    bool deaf = false;  ///< It is hidden or covered, so it takes no new finger.

    /// Puts a cross that is `size` across in the bottom left corner of one box, and the rest in the bottom right corner
    /// of another. They lie in a flat row if that is lower than the cross.
    void place(draw::Box cross_area, draw::Box button_area, double size, Pad buttons);
    [[nodiscard]] const Shape& shape() const { return shape_; }

    /// Each is true if the finger is the pad's.
    bool press(std::int64_t finger, draw::Point point);
    bool move(std::int64_t finger, draw::Point point);
    bool release(std::int64_t finger) { return fingers_.erase(finger) > 0; }

    [[nodiscard]] Pad held() const;
    [[nodiscard]] bool rewinding() const;

private:
    enum class Part : std::uint8_t { cross, buttons, rewind };
    struct Finger {
        Part part;
        draw::Point point;
    };

    [[nodiscard]] Pad direction_at(draw::Point point) const;
    [[nodiscard]] Pad button_at(draw::Point point) const;

    Shape shape_;
    std::map<std::int64_t, Finger> fingers_;
};
}  // namespace subpixel
