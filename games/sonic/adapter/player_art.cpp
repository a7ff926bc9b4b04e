#include "art.hpp"

// The player is a small robot with a visor, which tucks itself into a wheel.
namespace subpixel::sonic {
namespace {
using Stance = Figure::Stance;
namespace palette = draw::palette;

/// Paints parts in a body's own axes.
struct Brush {
    draw::Picture& picture;
    Axes at;
    double opacity;

    void disc(double ahead, double below, double radius, draw::Colour colour) const {
        picture.emplace_back(draw::Ellipse{at(ahead, below), radius, radius, {colour.faded(opacity)}});
    }

    /// A bar with round ends.
    void limb(draw::Point from, draw::Point to, double radius, draw::Colour colour) const {
        constexpr int half_turn = 128, step = 16;
        const int heading = static_cast<int>(std::atan2(to.y - from.y, to.x - from.x) * half_turn / std::numbers::pi);
        draw::Polygon outline{{}, {colour.faded(opacity)}};
        for (const auto& [end, first] : {std::pair{to, heading - 64}, std::pair{from, heading + 64}}) {
            for (int angle = first; angle <= first + half_turn; angle += step) {
                const draw::Point out = unit_along(angle);
                outline.points.push_back(at(end.x + radius * out.x, end.y + radius * out.y));
            }
        }
        picture.emplace_back(std::move(outline));
    }
};

draw::Colour shaded(draw::Colour colour) {
    const auto dim = [](int channel) { return static_cast<std::uint8_t>(channel * 6 / 10); };
    return {dim(colour.red), dim(colour.green), dim(colour.blue), colour.alpha};
}

void draw_visor(const Brush& brush, draw::Point head, double gaze) {
    brush.limb({head.x + 1, head.y}, {head.x + 5, head.y + gaze}, 3.4, palette::ink);
    brush.disc(head.x + 5.5, head.y + gaze, 1.8, palette::page);
}

void draw_wheel(const Brush& brush, const Figure& figure, Look look) {
    const double radius = std::min(figure.feet, 14);
    const double below = figure.feet - radius;
    const bool whirls = figure.stance == Stance::charge || figure.airborne;
    const double travelled = (figure.facing_left ? -3 : 3) * (figure.centre.x + figure.centre.y);
    const int turn =
        static_cast<int>(whirls ? look.frame % 256 * (figure.stance == Stance::charge ? 23 : 11) : travelled);
    brush.disc(0, below, radius, figure.colour);
    brush.disc(0, below, radius - 3, shaded(figure.colour));
    for (int spoke = 0; spoke < 3; ++spoke) {
        const draw::Point out = unit_along(turn + spoke * 85);
        brush.disc(out.x * (radius - 4), below + out.y * (radius - 4), 2, palette::ink);
    }
    brush.disc(0, below, radius / 2, figure.colour);
    draw_visor(brush, {-1, below}, 0);
    if (figure.stance != Stance::charge) return;
    for (const double height : {-7.0, 0.0, 7.0}) {
        const double start = -radius - 3 + std::abs(height) / 3;
        brush.limb({start, below + height}, {start - 4 - 8 * figure.charge, below + height}, 0.8, palette::ink);
    }
}

void draw_glider(const Brush& brush, const Figure& figure) {
    brush.limb({-16, 1}, {-6, 2}, 2.5, shaded(figure.colour));
    brush.limb({-6, 2}, {3, 1}, 6, figure.colour);
    brush.disc(7, -2, 7, figure.colour);
    draw_visor(brush, {7, -3}, 0);
    brush.limb({2, 5}, {16, 6}, 2, palette::ink);
}

/// How far ahead of his hips his head is.
double lean_of(const Figure& figure, double speed) {
    if (figure.stance == Stance::skid) return -5;
    if (figure.stance == Stance::push || figure.stance == Stance::teeter || figure.stance == Stance::duck) return 3;
    return figure.stance == Stance::look_up ? -2 : std::min(speed * 0.7, 5.0);
}

void draw_walker(const Brush& brush, const Figure& figure, Look look) {
    const double speed = figure.airborne ? 2 : std::hypot(figure.velocity.x, figure.velocity.y);
    const double stride = speed == 0 ? 3 : std::min(3 + speed, 8.0) * std::sin((figure.centre.x + figure.centre.y) / 9);
    const double sole = figure.stance == Stance::climb ? 15 : figure.feet - 1.5;
    const double height = figure.stance == Stance::duck    ? 1.3 * figure.feet
                          : figure.stance == Stance::climb ? 30
                                                           : 2 * figure.feet - 2;
    const draw::Point hip{0, sole - height * 0.3};
    const draw::Point head{lean_of(figure, speed), sole - height + 7};
    const draw::Point shoulder{head.x / 2, head.y + 11};

    for (const double foot : {-stride, stride}) {
        brush.limb(hip, {foot, sole - 1}, 2, shaded(figure.colour));
        brush.limb({foot - 1, sole}, {foot + 3, sole}, 2, palette::ink);
    }
    brush.limb(shoulder, {hip.x, hip.y - 2}, 5.5, shaded(figure.colour));
    brush.limb({head.x - 2, head.y - 6}, {head.x - 6 - speed / 2, head.y - 10 + speed / 2}, 0.8, palette::ink);
    brush.disc(head.x, head.y, 8.5, figure.colour);
    draw_visor(brush, head, figure.stance == Stance::look_up ? -3.5 : figure.stance == Stance::teeter ? 3 : 0);

    const bool reaches =
        figure.stance == Stance::push || figure.stance == Stance::climb || figure.stance == Stance::teeter;
    brush.limb(shoulder, {reaches ? 9 : -stride * 0.8, std::min(shoulder.y + (reaches ? -2 : 6), sole - 4)}, 1.8,
               figure.colour);
    if (figure.stance != Stance::fly) return;
    const double blade = look.frame % 4 < 2 ? 14 : 6;
    brush.limb({head.x - blade, head.y - 10}, {head.x + blade, head.y - 10}, 1.2, palette::ink);
}
}  // namespace

void draw_player(draw::Picture& picture, const Figure& figure, Look look) {
    const Brush brush{picture, Axes(figure.centre, figure.angle, figure.facing_left), look.ghost ? 0.35 : 1.0};
    if (figure.halo.alpha != 0 && !look.ghost) {
        const double radius = figure.feet + 5;
        picture.emplace_back(
            draw::Ellipse{figure.centre, radius, radius, {figure.halo.faded(0.15), figure.halo.faded(0.7)}});
    }
    if (figure.stance == Stance::ball || figure.stance == Stance::charge) return draw_wheel(brush, figure, look);
    figure.stance == Stance::glide ? draw_glider(brush, figure) : draw_walker(brush, figure, look);
}
}  // namespace subpixel::sonic
