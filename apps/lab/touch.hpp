#pragma once
#include <SDL.h>
#include <imgui.h>

#include <optional>

#include "subpixel/session/touch_pad.hpp"

namespace subpixel::lab {
/// Fingers on the window. Any number may be on the pad, and the first that is not is ImGui's pointer.
class TouchScreen {
public:
    /// Needs ImGui's context, for as long as it lives.
    TouchScreen();
    TouchScreen(const TouchScreen&) = delete;
    TouchScreen& operator=(const TouchScreen&) = delete;
    ~TouchScreen();

    TouchPad pad;
    /// Where this frame's layout wants the pad's buttons, if that is not beside the cross.
    std::optional<draw::Box> button_area;

    /// Takes any event. True if it pressed or lifted the pointer.
    bool handle(const SDL_Event& event);

private:
    void place_pointer();

    ImGuiID hook_ = 0;
    bool used_last_ = false;  ///< And not the mouse.
    std::optional<SDL_FingerID> pointer_;
    std::optional<ImVec2> place_;
};

/// Whether the pointer is a finger, which hovers over nothing and scrolls by dragging.
bool pointer_is_finger();

enum class Swipe : std::uint8_t { undecided, sideways, upright };
/// The way in which that finger first moved.
Swipe swipe();
}  // namespace subpixel::lab
