#include "panels.hpp"

namespace subpixel::lab {
void draw_start_tab(Lab& lab, Desk& desk) {
    const Rule* character = desk.session.game().find_rule(character_rule);
    const StartFields fields = start_fields(desk.session.scenario());
    if (character == nullptr && fields.usual.empty() && fields.others.empty())
        return paragraph("This game always starts the same way.");
    aside("Your input replays from this start.");
    if (character != nullptr) draw_rule(lab, desk, *character);
    for (const Field* field : fields.usual) draw_start_value(lab, desk, *field);
    if (fields.others.empty()) return;
    toggle_row("Show every value", desk.every_start_value);
    if (!desk.every_start_value) return;
    for (const Field* field : fields.others) draw_start_value(lab, desk, *field);
}
}  // namespace subpixel::lab
