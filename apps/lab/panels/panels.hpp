#pragma once
#include "lab.hpp"
#include "widgets.hpp"

// Each draws a part of the window, and acts on what the user does there. Those with a desk need one to be open.
namespace subpixel::lab {
void draw_window(Lab& lab);

void draw_start_screen(Lab& lab, Box area);
void draw_dialog(Lab& lab);

void draw_stage(Lab& lab, Desk& desk, Box area);
void draw_controls(const Desk& desk, Box area);
void draw_transport(Lab& lab, Desk& desk, Box area);
float timeline_height(const Desk& desk);
void draw_timeline(Desk& desk, Box area);

void draw_side_panel(Lab& lab, Desk& desk, Box area);
void draw_rules_tab(Lab& lab, Desk& desk);
void draw_state_tab(Desk& desk);
void draw_view_tab(Lab& lab, Desk& desk);
void draw_search_tab(Lab& lab, Desk& desk);
void draw_coach_tab(Lab& lab, Desk& desk);
Colour colour_of(Remark::Mood mood);

/// Gives the next text box the keyboard if a shortcut has asked for that.
void take_text_focus(Lab& lab);
}  // namespace subpixel::lab
