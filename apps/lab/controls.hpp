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
/// What is printed on that key in the user's layout.
std::string key_name(SDL_Scancode key);

/// The keyboard and any gamepads, as the console's pads.
class Controls {
public:
    Controls();

    void set_key(SDL_Scancode key, bool down) { keys_[key] = down; }
    void release_keys() { keys_.reset(); }
    /// Follows gamepads as they come, go and change. Returns a line for the user if there is news.
    std::string handle_gamepad(const SDL_Event& event);

    /// With two players, the gamepads go to them in the order of connection.
    [[nodiscard]] Input held(int players) const;
    [[nodiscard]] bool has_gamepad() const { return !gamepads_.empty(); }

private:
    struct Gamepad {
        SDL_JoystickID id;
        std::bitset<SDL_CONTROLLER_BUTTON_MAX> buttons{};
        Pad stick{};

        [[nodiscard]] Pad held() const;
    };

    std::bitset<SDL_NUM_SCANCODES> keys_;
    std::vector<Gamepad> gamepads_;
};
}  // namespace subpixel::lab
