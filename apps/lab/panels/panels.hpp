#pragma once
#include "lab.hpp"
#include "widgets.hpp"

// Each draws a part of the window, and acts on what the user does there. Those with a desk need one to be open.
namespace subpixel::lab {
void draw_window(Lab& lab);

void draw_start_screen(Lab& lab, Box area);
void draw_dialog(Lab& lab);
void draw_help(Lab& lab);
void draw_gif_dialog(Lab& lab, Desk& desk);
void draw_patch_dialog(Lab& lab, Desk& desk);

void draw_top_bar(Lab& lab, Desk& desk, Box area);
/// The lines of the Share menu that copy something.
void draw_share_items(Lab& lab, Desk& desk);
void draw_stage(Lab& lab, Desk& desk, Box area);
/// The stage, or several, under the task at hand.
void draw_lesson_stage(Lab& lab, Desk& desk, Box area);
float lesson_prompt_height();
void draw_key_strip(const Desk& desk, Box area);
/// In the present window, along the bottom of `area`.
void draw_touch_pad(Lab& lab, const Desk& desk, Box area);
float touch_pad_height();
void draw_transport(Lab& lab, Desk& desk, Box area);
float timeline_height(const Desk& desk);
void draw_timeline(Desk& desk, Box area);

/// A button for each tab that the desk has, in `width` or else in as much as they need.
void draw_tab_buttons(Lab& lab, const Desk& desk, std::optional<float> width = {});
float tab_buttons_width(const Desk& desk);
void draw_side_panel(Lab& lab, Desk& desk, Tab tab, Box area);
void draw_lesson_tab(Lab& lab, Desk& desk);
void draw_rules_tab(Lab& lab, Desk& desk);
void draw_start_tab(Lab& lab, Desk& desk);
void draw_state_tab(Lab& lab, Desk& desk);
void draw_view_tab(Lab& lab, Desk& desk);
void draw_search_tab(Lab& lab, Desk& desk);
void draw_coach_tab(Lab& lab, Desk& desk);
Colour colour_of(Remark::Mood mood);

/// Whether a row says what its rule means, or leaves that to a tooltip.
enum class Detail : std::uint8_t { brief, full };
/// A switch, a list or a slider, under `title` or else under its own name.
void draw_rule(Lab& lab, Desk& desk, const Rule& rule, Detail detail = Detail::brief, std::string_view title = {});
void draw_start_value(Lab& lab, Desk& desk, const Field& field, std::string_view title = {});

/// Gives the next text box the keyboard if a shortcut has asked for that.
void take_text_focus(Lab& lab);
}  // namespace subpixel::lab
