#pragma once
#include <string>

#include "lab.hpp"

namespace subpixel::lab {
void copy_run_link(Lab& lab, Desk& desk);
/// An HTML tag that shows the run in the compact form.
void copy_embed_code(Lab& lab, Desk& desk);

/// Whether the text has a link to a run or a lesson in it.
bool is_lab_link(std::string_view text);
/// Opens such a link, after asking about any unsaved input. Throws Error for a bad one, and then changes nothing.
void follow_lab_link(Lab& lab, const std::string& text);
/// The link, from its `#`, to what is showing as it was when it opened. It is empty if there is none.
std::string link_that_reopens(const Lab& lab);

/// For a run that plays a real act: lets the user choose a ROM, and then tries `open` again.
void ask_for_rom(Lab& lab, const std::function<void()>& open);
}  // namespace subpixel::lab
