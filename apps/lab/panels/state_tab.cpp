#include <fmt/core.h>

#include <algorithm>

#include "panels.hpp"

namespace subpixel::lab {
namespace {
/// A row that adds the field to the plots, or removes it. The ghost's value is beneath if it differs.
void draw_field(Lab& lab, Desk& desk, const Field& field, const Session::Runs& now) {
    const std::vector<const Field*> fields = desk.plots.fields(desk.session);
    const auto plotted = std::find(fields.begin(), fields.end(), &field);
    const bool shown = plotted != fields.end() && lab.roll_open;
    const ImVec2 at = ImGui::GetCursorPos();
    ImGui::PushID(&field);
    if (ImGui::Selectable("", shown)) {
        if (shown || plotted == fields.end()) desk.plots.toggle(desk.session, field);
        lab.roll_open = true;
    }
    ImGui::PopID();
    tip(fmt::format("{}: {}", field.name, field.meaning));
    ImGui::SetCursorPos(at);
    const std::size_t frame = desk.session.frame();
    const Readout own = readout(field, now.played.state(frame));
    const bool differs =
        now.ghost && field.access.get(now.ghost->state(frame)) != field.access.get(now.played.state(frame));
    value_row(caption(field.name), own, shown ? draw::series_colour(plotted - fields.begin()) : palette::ink);
    if (differs)
        value_row("    " + desk.session.ghost_label(), readout(field, now.ghost->state(frame)), palette::faint_ink);
}
}  // namespace

void draw_state_tab(Lab& lab, Desk& desk) {
    const Session& session = desk.session;
    const Session::Runs now = session.between(session.frame(), session.frame());
    const auto each_field = [&](bool text, const auto& visit) {
        for (const Field& field : session.game().fields) {
            if (field.player >= session.engine().players() || field.index > 0) continue;
            if ((field.domain.kind == Domain::Kind::text) == text) visit(field);
        }
    };
    aside("Grey numbers are the game's own. Choose a row to plot it.");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(form() == Form::desktop ? 8 : 12)});
    each_field(false, [&](const Field& field) { draw_field(lab, desk, field, now); });
    ImGui::PopStyleVar();
    each_field(true, [&](const Field& field) {
        label(caption(field.name));
        tip(field.meaning);
        aside(readout(field, now.played.state(session.frame())).amount);
    });
}
}  // namespace subpixel::lab
