#include "controls.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace subpixel::lab {
namespace {
using namespace button;
using Keys = std::array<Binding, 7>;

constexpr Keys keys_for(std::array<SDL_Scancode, 4> cross, std::array<SDL_Scancode, 3> row) {
    return {
        {{cross[0], up}, {cross[1], left}, {cross[2], down}, {cross[3], right}, {row[0], a}, {row[1], b}, {row[2], c}}};
}

constexpr std::array arrows{SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT};
constexpr std::array letters{SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D};
constexpr std::array home_row{SDL_SCANCODE_J, SDL_SCANCODE_K, SDL_SCANCODE_L};
constexpr Keys alone = keys_for(arrows, {SDL_SCANCODE_Z, SDL_SCANCODE_X, SDL_SCANCODE_C});
constexpr Keys alone_mirrored = keys_for(letters, home_row);
constexpr std::array shared{keys_for(letters, {SDL_SCANCODE_F, SDL_SCANCODE_G, SDL_SCANCODE_H}),
                            keys_for(arrows, home_row)};

constexpr std::array<std::pair<SDL_GameControllerButton, Pad>, 8> gamepad_buttons{{
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, right},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, down},
    {SDL_CONTROLLER_BUTTON_A, a},
    {SDL_CONTROLLER_BUTTON_B, b},
    {SDL_CONTROLLER_BUTTON_X, b},
    {SDL_CONTROLLER_BUTTON_Y, c},
}};

Pad tilted(Pad stick, const SDL_ControllerAxisEvent& motion) {
    constexpr int threshold = SDL_JOYSTICK_AXIS_MAX / 2;
    if (motion.axis != SDL_CONTROLLER_AXIS_LEFTX && motion.axis != SDL_CONTROLLER_AXIS_LEFTY) return stick;
    const Pad less = motion.axis == SDL_CONTROLLER_AXIS_LEFTX ? left : up;
    const Pad more = motion.axis == SDL_CONTROLLER_AXIS_LEFTX ? right : down;
    return stick.without(less | more) | (motion.value < -threshold ? less : motion.value > threshold ? more : Pad{});
}
}  // namespace

std::span<const Binding> bindings(int player, int players) { return players == 1 ? alone : shared.at(player); }

bool is_bound(SDL_Scancode key, int players) {
    const auto has_key = [&](const Keys& keys) {
        return std::any_of(keys.begin(), keys.end(), [&](const Binding& binding) { return binding.key == key; });
    };
    return players == 1 ? has_key(alone) || has_key(alone_mirrored) : has_key(shared[0]) || has_key(shared[1]);
}

std::string key_name(SDL_Scancode key) {
    constexpr std::array signs{"↑", "←", "↓", "→"};
    const auto* arrow = std::find(arrows.begin(), arrows.end(), key);
    return arrow != arrows.end() ? signs.at(arrow - arrows.begin()) : SDL_GetKeyName(SDL_GetKeyFromScancode(key));
}

// If this fails there are no gamepad events, which is all that having no gamepad needs.
Controls::Controls() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

Pad Controls::Gamepad::held() const {
    Pad pad = stick;
    for (const auto& [source, target] : gamepad_buttons) pad |= buttons[source] ? target : Pad{};
    return pad;
}

std::string Controls::handle_gamepad(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameController* opened = SDL_GameControllerOpen(event.cdevice.which);
        if (opened == nullptr) return {};
        int seat = 0;
        while (std::any_of(gamepads_.begin(), gamepads_.end(), [&](const Gamepad& one) { return one.seat == seat; }))
            ++seat;
        gamepads_.push_back({SDL_JoystickGetDeviceInstanceID(event.cdevice.which), seat});
        const char* name = SDL_GameControllerName(opened);
        return fmt::format("Gamepad {}: {}. F1 shows its buttons.", seat + 1, name != nullptr ? name : "connected");
    }
    // `which` lies at the same place in every kind of gamepad event.
    const auto gamepad = std::find_if(gamepads_.begin(), gamepads_.end(),
                                      [&](const Gamepad& one) { return one.id == event.cdevice.which; });
    if (gamepad == gamepads_.end()) return {};
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(gamepad->id));
        gamepads_.erase(gamepad);
        return "A gamepad was unplugged.";
    }
    if (event.type == SDL_CONTROLLERAXISMOTION) gamepad->stick = tilted(gamepad->stick, event.caxis);
    if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        gamepad->buttons[event.cbutton.button] = event.cbutton.state == SDL_PRESSED;
    }
    return {};
}

Input Controls::held(int players) const {
    Input input;
    const auto add_keys = [&](int player, std::span<const Binding> keys) {
        for (const Binding& binding : keys) input.pads.at(player) |= keys_[binding.key] ? binding.button : Pad{};
    };
    for (int player = 0; player < players; ++player) add_keys(player, bindings(player, players));
    if (players == 1) add_keys(0, alone_mirrored);
    for (const Gamepad& gamepad : gamepads_) input.pads.at(gamepad.seat % players) |= gamepad.held();
    return input;
}
}  // namespace subpixel::lab
