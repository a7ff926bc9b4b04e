#include <backends/imgui_impl_sdl.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "shortcuts.hpp"

namespace subpixel::lab {
namespace {
/// ImGui takes this long to open a dialog and hand the keyboard to a box in it.
constexpr int frames_to_focus = 4;

int modifiers_of(const SDL_Keysym& key) {
    return ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 ? KMOD_CTRL : 0) | ((key.mod & KMOD_SHIFT) != 0 ? KMOD_SHIFT : 0);
}

bool run_shortcut(Lab& lab, SDL_Keycode key, int modifiers, bool repeat) {
    const Shortcut* shortcut = find_shortcut(key, modifiers);
    if (shortcut != nullptr && (!repeat || shortcut->repeats)) shortcut->act(lab, *lab.desk);
    return shortcut != nullptr;
}

void escape(Lab& lab) {
    if (lab.dialog != Dialog::none) return lab.close_dialog();
    if (ImGui::IsPopupOpen(ImGuiID{}, ImGuiPopupFlags_AnyPopup)) return ImGui::ClosePopupToLevel(0, true);
    if (lab.notice.error) return lab.tell("");
    if (!lab.desk) return;
    if (lab.playing() && lab.desk->searching()) return lab.desk->search->stop();
    if (lab.playing() && lab.desk->brush) return lab.desk->brush.reset();
    if (lab.compact) return;
    lab.at_start ? void(lab.at_start = false) : lab.show_start_screen();
}

void press_digit(Lab& lab, std::size_t index) {
    if (lab.playing()) lab.desk->framing.overlays ^= 1U << index;
}

/// An embedded run is for watching, so no key changes it.
void press_compact_key(Lab& lab, SDL_Keycode key, bool repeat) {
    if (!lab.playing()) return;
    Desk& desk = *lab.desk;
    const std::size_t frame = desk.session.frame();
    if (key == SDLK_SPACE && !repeat) desk.toggle_replay();
    if (key == SDLK_COMMA || key == SDLK_LEFT) desk.go_to(std::max<std::size_t>(frame, 1) - 1);
    if (key == SDLK_PERIOD || key == SDLK_RIGHT) desk.go_to(frame + 1);
    if (key == SDLK_HOME || key == SDLK_END) desk.go_to(key == SDLK_HOME ? 0 : desk.session.length());
}

void press_start_screen_key(Lab& lab, SDL_Keycode key, bool repeat) {
    if (lab.shelf.columns.empty()) return;
    const auto way = [key](SDL_Keycode back, SDL_Keycode on) { return (key == on ? 1 : 0) - (key == back ? 1 : 0); };
    lab.shelf.move(way(SDLK_LEFT, SDLK_RIGHT), way(SDLK_UP, SDLK_DOWN));
    if (key == SDLK_RETURN && !repeat) lab.open_chosen();
}

void press_key(Lab& lab, const SDL_KeyboardEvent& event) {
    const SDL_Keysym& key = event.keysym;
    const int modifiers = modifiers_of(key);
    const bool repeat = event.repeat != 0;
    if (key.sym == SDLK_ESCAPE && lab.dialog != Dialog::none) return escape(lab);
    if (lab.dialog != Dialog::none || ImGui::GetIO().WantTextInput) return;

    if (lab.compact) return press_compact_key(lab, key.sym, repeat);
    // The pad's keys go by their place and shortcuts by their letter, so on some layouts a key is both.
    if (lab.playing() && (modifiers & KMOD_CTRL) == 0 && is_bound(key.scancode, lab.desk->people())) {
        return lab.controls.set_key(key.scancode, true);
    }
    const bool plus = key.sym == SDLK_PLUS || key.sym == SDLK_KP_PLUS || key.sym == SDLK_EQUALS;
    if (lab.playing() && run_shortcut(lab, plus ? SDLK_EQUALS : key.sym, plus ? 0 : modifiers, repeat)) return;
    if (!lab.playing()) press_start_screen_key(lab, key.sym, repeat);
    if (repeat) return;
    if (key.sym == SDLK_ESCAPE) escape(lab);
    if (key.sym == SDLK_F1) lab.show_dialog(Dialog::help);
    if (key.sym == SDLK_o && modifiers == KMOD_CTRL) lab.show_dialog(Dialog::open);
    if (key.sym == SDLK_v && modifiers == KMOD_CTRL) lab.paste();
    if (key.sym == SDLK_q && modifiers == KMOD_CTRL) lab.quit();
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9)
        press_digit(lab, key.scancode - SDL_SCANCODE_1);
}

void stop_rewinding(Lab& lab) {
    if (lab.desk) lab.desk->transport.rewind(false);
}

void press_gamepad(Lab& lab, const SDL_ControllerButtonEvent& event) {
    if (event.state != SDL_PRESSED) {
        if (event.button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER) stop_rewinding(lab);
        return;
    }
    if (!lab.playing() || lab.compact || lab.dialog != Dialog::none) return;
    constexpr std::array<std::pair<SDL_GameControllerButton, SDL_Keycode>, 4> stand_ins{{
        {SDL_CONTROLLER_BUTTON_START, SDLK_SPACE},
        {SDL_CONTROLLER_BUTTON_BACK, SDLK_r},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDLK_BACKSPACE},
        {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDLK_PERIOD},
    }};
    for (const auto& [button, key] : stand_ins) {
        if (event.button == button) run_shortcut(lab, key, KMOD_NONE, false);
    }
}

void dispatch(Lab& lab, const SDL_Event& event) {
    if (event.type >= SDL_CONTROLLERAXISMOTION && event.type <= SDL_CONTROLLERDEVICEREMOVED) {
        if (const std::string news = lab.controls.handle_gamepad(event); !news.empty()) lab.tell(news);
    }
    switch (event.type) {
        case SDL_QUIT:
            return lab.quit();
        case SDL_KEYDOWN:
            return press_key(lab, event.key);
        case SDL_KEYUP:
            if (event.key.keysym.sym == SDLK_BACKSPACE) stop_rewinding(lab);
            return lab.controls.set_key(event.key.keysym.scancode, false);
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            return press_gamepad(lab, event.cbutton);
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST && lab.desk) lab.desk->transport.stop_recording();
            return;
        case SDL_DROPFILE: {
            const std::unique_ptr<char, void (*)(void*)> path(event.drop.file, SDL_free);
            return lab.open(path.get());
        }
        default:
            return;
    }
}
}  // namespace

int handle_event(Lab& lab, const SDL_Event& event) {
    const Dialog dialog = lab.dialog;
    const bool typing = dialog != Dialog::none || ImGui::GetIO().WantTextInput;
    // ImGui would take Tab as a request to start typing.
    if (typing || event.type != SDL_KEYDOWN) ImGui_ImplSDL2_ProcessEvent(&event);
    const bool was_rewinding = lab.screen.pad.rewinding();
    const bool tapped = lab.screen.handle(event);
    lab.touch = lab.touch || event.type == SDL_FINGERDOWN;
    lab.attempt([&] { dispatch(lab, event); });
    if (lab.desk) {
        const Session& session = lab.desk->session;
        Input held = lab.compact ? Input{} : lab.controls.held(lab.desk->people());
        held.pads[0] |= lab.screen.pad.held();
        if (lab.screen.pad.rewinding() != was_rewinding) lab.desk->transport.rewind(!was_rewinding);
        TapLatch& buttons = lab.desk->transport.buttons;
        buttons.hold({held.pads[0] & session.game().buttons, held.pads[1] & session.game().buttons});
        if (lab.at_start || lab.dialog != Dialog::none) buttons.settle();
    }

    if (lab.wants_text_focus || lab.dialog != dialog) return frames_to_focus;
    // This ImGui sees only the last state of each key and button in a frame, so quick presses need a frame each.
    if (tapped || event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) return 1;
    if (!typing || (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP)) return 0;
    const SDL_Keysym& key = event.key.keysym;
    const bool is_letter = key.sym >= ' ' && key.sym <= '~' && (modifiers_of(key) & KMOD_CTRL) == 0;
    return is_letter ? 0 : key.sym == SDLK_RETURN ? frames_to_focus : 1;
}
}  // namespace subpixel::lab
