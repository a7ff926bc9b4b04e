#include "touch.hpp"

#include <imgui_internal.h>

#include <cmath>

#include "theme.hpp"

namespace subpixel::lab {
namespace {
/// Like ImGui's pointer, it belongs to the one open Window.
Swipe present_swipe = Swipe::undecided;
}  // namespace

TouchScreen::TouchScreen() {
    // SDL would make a mouse of the first finger, even if that is on the pad.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    // This runs after ImGui's SDL backend has read the real mouse.
    ImGuiContextHook hook;
    hook.Type = ImGuiContextHookType_NewFramePre;
    hook.UserData = this;
    hook.Callback = [](ImGuiContext*, ImGuiContextHook* self) {
        static_cast<TouchScreen*>(self->UserData)->place_pointer();
    };
    hook_ = ImGui::AddContextHook(ImGui::GetCurrentContext(), &hook);
}

TouchScreen::~TouchScreen() { ImGui::RemoveContextHook(ImGui::GetCurrentContext(), hook_); }

bool TouchScreen::handle(const SDL_Event& event) {
    if ((event.type == SDL_MOUSEMOTION || event.type == SDL_MOUSEBUTTONDOWN) && !pointer_) used_last_ = false;
    if (event.type < SDL_FINGERDOWN || event.type > SDL_FINGERMOTION) return false;
    const SDL_FingerID finger = event.tfinger.fingerId;
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const ImVec2 at{event.tfinger.x * size.x, event.tfinger.y * size.y};
    used_last_ = true;
    if (event.type == SDL_FINGERDOWN) {
        if (pad.press(finger, {at.x, at.y}) || pointer_) return false;
        pointer_ = finger;
        place_ = at;
        present_swipe = Swipe::undecided;
        return true;
    }
    if (event.type == SDL_FINGERMOTION ? pad.move(finger, {at.x, at.y}) : pad.release(finger)) return false;
    if (pointer_ != finger) return false;
    if (event.type == SDL_FINGERMOTION) place_ = at;
    if (event.type == SDL_FINGERUP) pointer_.reset();
    return event.type == SDL_FINGERUP;
}

void TouchScreen::place_pointer() {
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigFlags &= ~ImGuiConfigFlags_IsTouchScreen;
    if (!used_last_) return;
    io.ConfigFlags |= ImGuiConfigFlags_IsTouchScreen;
    io.MousePos = place_.value_or(ImVec2{-FLT_MAX, -FLT_MAX});
    io.MouseDown[0] = pointer_.has_value();
    if (pointer_ && io.MouseDownDuration[0] < 0) io.MousePosPrev = io.MousePos;  // It has landed, not moved.
    if (pointer_ && io.MouseDownDuration[0] >= 0 && present_swipe == Swipe::undecided) {
        const float across = std::abs(io.MousePos.x - io.MouseClickedPos[0].x);
        const float along = std::abs(io.MousePos.y - io.MouseClickedPos[0].y);
        if (std::max(across, along) > px(8)) present_swipe = across > along ? Swipe::sideways : Swipe::upright;
    }
    if (!pointer_) place_.reset();  // It stays for the frame of its release, which is when a button acts.
}

bool pointer_is_finger() { return (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_IsTouchScreen) != 0; }

Swipe swipe() { return pointer_is_finger() ? present_swipe : Swipe::undecided; }
}  // namespace subpixel::lab
