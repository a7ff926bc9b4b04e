#include <fmt/core.h>

#include <algorithm>

#include "panels.hpp"

namespace subpixel::lab {
namespace {
/// A row that adds the field to the plots, or removes it. It stands out if it differs in the state `other`.
void draw_field(Lab& lab, Desk& desk, const Field& field, const void* state, const void* other) {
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
    const Colour unplotted = field.access.get(state) == field.access.get(other) ? palette::ink : palette::orange;
    value_row(caption(field.name), readout(desk.session.game(), field, state),
              shown ? draw::series_colour(plotted - fields.begin()) : unplotted);
}

/// Whether the user has chosen to read the ghost's values.
bool draw_whose_values(const Session& session) {
    const ImGuiID id = ImGui::GetID("whose values");
    std::size_t chosen = ImGui::GetStateStorage()->GetBool(id) ? 1 : 0;
    const std::string ghost = caption(session.ghost_label());
    choice_row(std::array{"You", ghost.c_str()}, chosen);
    ImGui::GetStateStorage()->SetBool(id, chosen == 1);
    return chosen == 1;
}
}  // namespace

void draw_state_tab(Lab& lab, Desk& desk) {
    const Session& session = desk.session;
    const Session::Runs now = session.between(session.frame(), session.frame());
    const void* state = now.played.state(session.frame());
    const void* other = now.ghost ? now.ghost->state(session.frame()) : state;
    if (now.ghost && draw_whose_values(session)) std::swap(state, other);
    const auto each_field = [&](bool text, const auto& visit) {
        for (const Field& field : session.game().fields) {
            if (field.player >= session.engine().players() || field.index > 0) continue;
            if ((field.domain.kind == Domain::Kind::text) == text) visit(field);
        }
    };
    aside("The game's own numbers are grey. Pick a row to plot.");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(form() == Form::desktop ? 8 : 12)});
    each_field(false, [&](const Field& field) { draw_field(lab, desk, field, state, other); });
    ImGui::PopStyleVar();
    each_field(true, [&](const Field& field) {
        label(caption(field.name));
        tip(field.meaning);
        aside(readout(desk.session.game(), field, state).amount);
    });
}
}  // namespace subpixel::lab
