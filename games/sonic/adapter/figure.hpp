#pragma once
#include "subpixel/draw/picture.hpp"
#include "subpixel/sonic/genesis.hpp"
#include "subpixel/sonic/mania.hpp"

namespace subpixel::sonic {
/// The player as the art needs him, whichever engine he comes from. Lengths are in pixels.
struct Figure {
    enum class Stance : std::uint8_t { stand, ball, charge, duck, look_up, skid, push, teeter, fly, glide, climb };

    draw::Point centre;
    draw::Point velocity;
    Stance stance = Stance::stand;
    int angle = 0;
    bool facing_left = false;
    bool airborne = false;
    draw::Colour colour;
    draw::Colour halo{};  ///< A shield, or the glow of a charged Drop Dash.

    int foot_reach = 0;  ///< From the centre to each foot sensor.
    int head = 0;        ///< From the centre to the top of his box.
    int feet = 0;
    int wall_reach = 0;
    int wall_drop = 0;  ///< How far below the centre the wall sensors are.
    double charge = 0;  ///< Of a spindash or a Drop Dash, from 0 to 1.
    int least_x = 0;    ///< Where the bounds stop his centre.
    int most_x = 0;
};

Figure figure_of(const genesis::Player& state, const genesis::Rules& rules, const World& world);
Figure figure_of(const mania::State& state, const mania::Rules& rules, const World& world);

inline draw::Point centre_of(const genesis::Player& s) { return {s.x + s.x_sub / 256.0, s.y + s.y_sub / 256.0}; }
inline draw::Point centre_of(const mania::State& s) { return {s.x / double{mania::pixel}, s.y / double{mania::pixel}}; }
}  // namespace subpixel::sonic
