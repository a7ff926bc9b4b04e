#pragma once
#include "lab.hpp"

namespace subpixel::lab {
struct Shortcut {
    std::string_view keys;
    std::string_view meaning;
    SDL_Keycode key;  ///< SDLK_UNKNOWN for a line that only explains.
    int modifiers;
    void (*act)(Lab& lab, Desk& desk);
    bool repeats = false;
};

std::span<const Shortcut> shortcuts();
/// Null if there is none.
const Shortcut* find_shortcut(SDL_Keycode key, int modifiers);
}  // namespace subpixel::lab
