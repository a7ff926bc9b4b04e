#pragma once
#include <SDL.h>

#include <bitset>
#include <span>
#include <string>
#include <vector>

#include "subpixel/core/input.hpp"

namespace subpixel::lab {
/// A key, by its place on the keyboard, that holds a button.
struct Binding {
    SDL_Scancode key;
    Pad button;
};

/// One player's keys. With two players, each has a half of the keyboard.
std::span<const Binding> bindings(int player, int players);
bool is_bound(SDL_Scancode key, int players);
/// What is printed on that key in the user's layout.
std::string key_name(SDL_Scancode key);

/// The keyboard and any gamepads, as the console's pads.
class Controls {
public:
    Controls();

    void set_key(SDL_Scancode key, bool down) { keys_[key] = down; }
    /// Follows gamepads as they come, go and change. Returns a line for the user if there is news.
    std::string handle_gamepad(const SDL_Event& event);

    /// A new gamepad takes the first free seat, and keeps it when another is unplugged.
    [[nodiscard]] Input held(int players) const;

private:
    struct Gamepad {
        SDL_JoystickID id;
        int seat;
        std::bitset<SDL_CONTROLLER_BUTTON_MAX> buttons{};
        Pad stick{};

        [[nodiscard]] Pad held() const;
    };

    std::bitset<SDL_NUM_SCANCODES> keys_;
    std::vector<Gamepad> gamepads_;
};
}  // namespace subpixel::lab
