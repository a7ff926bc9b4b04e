#include "panels/panels.hpp"
#include "subpixel/core/keys.hpp"

namespace subpixel::lab {
void draw_share_items(Lab& lab, Desk& desk) {
    if (menu_item("Copy the input as keys", "Ctrl+C"))
        lab.attempt([&] { lab.copy(to_keys(desk.session.inputs()), "the input as keys"); });
}
}  // namespace subpixel::lab
