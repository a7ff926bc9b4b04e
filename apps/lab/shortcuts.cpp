#include "shortcuts.hpp"

#include <algorithm>

#include "share.hpp"
#include "subpixel/core/keys.hpp"

namespace subpixel::lab {
namespace {
void step_forward(Lab& lab, Desk& desk) {
    lab.speaker.play(desk.session.scenario().adapter->cues, desk.transport.step(desk.session));
}

void step_back(Lab& /*lab*/, Desk& desk) { desk.go_to(std::max<std::size_t>(desk.session.frame(), 1) - 1); }

template <int Notches>
void change_speed(Lab& /*lab*/, Desk& desk) {
    const auto now = std::lower_bound(speeds.begin(), speeds.end(), desk.transport.speed) - speeds.begin();
    desk.transport.speed = speeds.at(std::clamp<std::ptrdiff_t>(now + Notches, 0, speeds.size() - 1));
}

template <void (*Act)(Lab&, Desk&)>
void if_coached(Lab& lab, Desk& desk) {
    if (desk.coached()) Act(lab, desk);
}

void undo_move(Lab& /*lab*/, Desk& desk) { desk.undo_move(); }
void redo_move(Lab& /*lab*/, Desk& desk) { desk.redo_move(); }

void copy_link(Lab& lab, Desk& desk) {
    const SiteLink link = desk.coach().links().at(0);
    lab.copy(link.address, "the link for " + link.site);
}

void ask_for_hint(Lab& lab, Desk& desk) {
    lab.tab = Tab::coach;
    desk.coach().ask_for_hint();
}

template <Tab Which>
void type_in(Lab& lab, Desk& /*desk*/) {
    lab.tab = Which;
    lab.panels_hidden = false;
    lab.wants_text_focus = true;
}

constexpr int plain = KMOD_NONE, ctrl = KMOD_CTRL, shift = KMOD_SHIFT;
constexpr bool repeats = true;
constexpr std::array table{
    Shortcut{"Space", "Play or pause", SDLK_SPACE, plain, [](Lab&, Desk& desk) { desk.toggle_play(); }},
    Shortcut{"Backspace", "Rewind while held", SDLK_BACKSPACE, plain,
             [](Lab&, Desk& desk) { desk.transport.rewind(true); }},
    Shortcut{"R", "Try again from the start", SDLK_r, plain, [](Lab&, Desk& desk) { desk.restart(); }},
    Shortcut{"Comma", "One frame back", SDLK_COMMA, plain, step_back, repeats},
    Shortcut{"Period", "One frame on, with any buttons held", SDLK_PERIOD, plain, step_forward, repeats},
    Shortcut{"Home", "Go to the start", SDLK_HOME, plain, [](Lab&, Desk& desk) { desk.go_to(0); }},
    Shortcut{"End", "Go to the end", SDLK_END, plain, [](Lab&, Desk& desk) { desk.go_to(desk.session.length()); }},
    Shortcut{"Minus", "Slower", SDLK_MINUS, plain, change_speed<-1>},
    Shortcut{"Plus", "Faster", SDLK_EQUALS, plain, change_speed<1>},
    Shortcut{"B", "Add or remove a marker here", SDLK_b, plain, [](Lab&, Desk& desk) { desk.toggle_marker(); }},
    Shortcut{"Page Up", "Go to the marker before", SDLK_PAGEUP, plain,
             [](Lab&, Desk& desk) { desk.go_to_marker(false); }},
    Shortcut{"Page Down", "Go to the next marker", SDLK_PAGEDOWN, plain,
             [](Lab&, Desk& desk) { desk.go_to_marker(true); }},
    Shortcut{"P", "Keep this take as a ghost, or drop it", SDLK_p, plain, [](Lab& lab, Desk&) { lab.toggle_take(); }},
    Shortcut{"E", "Piano roll and plots", SDLK_e, plain, [](Lab& lab, Desk&) { lab.toggle_tab(Tab::roll); }},
    Shortcut{"Insert", "Add an idle step here", SDLK_INSERT, plain,
             [](Lab&, Desk& desk) { desk.splice_at_playhead(0, {Input{}}); }, repeats},
    Shortcut{"Delete", "Remove the next step", SDLK_DELETE, plain,
             [](Lab&, Desk& desk) { desk.splice_at_playhead(1, {}); }, repeats},
    Shortcut{"Shift+Delete", "Remove all that follows", SDLK_DELETE, shift,
             [](Lab&, Desk& desk) { desk.splice_at_playhead(desk.session.length(), {}); }},
    Shortcut{"Ctrl+Z", "Undo", SDLK_z, ctrl, [](Lab&, Desk& desk) { desk.undo(); }, repeats},
    Shortcut{"Ctrl+Y", "Redo", SDLK_y, ctrl, [](Lab&, Desk& desk) { desk.redo(); }, repeats},
    Shortcut{"Ctrl+C", "Copy the input as keys", SDLK_c, ctrl,
             [](Lab& lab, Desk& desk) { lab.copy(to_keys(desk.session.inputs()), "the input as keys"); }},
    Shortcut{"Ctrl+V", "Paste keys here, or open a link", SDLK_UNKNOWN, plain, nullptr},
    Shortcut{"Ctrl+K", "Copy a link to this run", SDLK_k, ctrl, copy_run_link},
    Shortcut{"Ctrl+Shift+K", "Copy code to embed it", SDLK_k, ctrl | shift, copy_embed_code},
    Shortcut{"Ctrl+L", "Copy a link to the board", SDLK_l, ctrl, if_coached<copy_link>},
    Shortcut{"U", "Undo a move on a board", SDLK_u, plain, if_coached<undo_move>, repeats},
    Shortcut{"Shift+U", "Redo a move", SDLK_u, shift, if_coached<redo_move>, repeats},
    Shortcut{"I", "Ask for a hint", SDLK_i, plain, if_coached<ask_for_hint>},
    Shortcut{"Ctrl+F", "Find a rule, or type RULE=VALUE", SDLK_f, ctrl, type_in<Tab::rules>},
    Shortcut{"Ctrl+G", "Type a goal to search for", SDLK_g, ctrl, type_in<Tab::search>},
    Shortcut{"1 to 9", "Overlays", SDLK_UNKNOWN, plain, nullptr},
    Shortcut{"Tab", "Show the game alone, or everything", SDLK_TAB, plain,
             [](Lab& lab, Desk&) { lab.panels_hidden = !lab.panels_hidden; }},
    Shortcut{"M", "Sound on or off", SDLK_m, plain, [](Lab& lab, Desk&) { lab.speaker.on = !lab.speaker.on; }},
    Shortcut{"Ctrl+S", "Save", SDLK_s, ctrl, [](Lab& lab, Desk&) { lab.save(); }},
    Shortcut{"Ctrl+Shift+S", "Save under a new name", SDLK_s, ctrl | shift,
             [](Lab& lab, Desk&) { lab.show_dialog(Dialog::save); }},
    Shortcut{"Ctrl+E", "Save a GIF", SDLK_e, ctrl, [](Lab& lab, Desk&) { lab.ask_for_gif(); }},
    Shortcut{"Ctrl+P", "Make a patch or codes", SDLK_p, ctrl, [](Lab& lab, Desk&) { lab.show_dialog(Dialog::patch); }},
    Shortcut{"Ctrl+O", "Open a scenario or an input", SDLK_UNKNOWN, plain, nullptr},
    Shortcut{"Esc", "Close a list, stop a search, or leave the run", SDLK_UNKNOWN, plain, nullptr},
    Shortcut{"Ctrl+Q", "Quit", SDLK_UNKNOWN, plain, nullptr},
};
}  // namespace

std::span<const Shortcut> shortcuts() { return table; }

const Shortcut* find_shortcut(SDL_Keycode key, int modifiers) {
    for (const Shortcut& shortcut : table) {
        if (shortcut.act != nullptr && shortcut.key == key && shortcut.modifiers == modifiers) return &shortcut;
    }
    return nullptr;
}
}  // namespace subpixel::lab
