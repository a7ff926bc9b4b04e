#include <fmt/core.h>

#include <algorithm>

#include "panels.hpp"

namespace subpixel::lab {
namespace {
void draw_value(std::string_view text, Colour colour) {
    ImGui::TableNextColumn();
    const float spare = ImGui::GetContentRegionAvail().x - text_width(text, Font::small);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, spare));
    label(text, colour, Font::small);
}

void draw_field(Desk& desk, const Field& field, const void* state, const void* ghost_state) {
    const auto plotted = std::find(desk.plotted.begin(), desk.plotted.end(), &field);
    const bool is_plotted = plotted != desk.plotted.end();
    const Colour colour = is_plotted ? draw::series_colour(plotted - desk.plotted.begin()) : palette::ink;
    ImGui::TableNextColumn();
    ImGui::PushFont(font(Font::small));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
    const bool clicked =
        ImGui::Selectable(std::string(field.name).c_str(), is_plotted, ImGuiSelectableFlags_SpanAllColumns);
    ImGui::PopStyleColor();
    ImGui::PopFont();
    const std::string_view unit = field.domain.unit.name;
    tip(unit.empty() ? std::string(field.meaning) : fmt::format("{} ({})", field.meaning, unit));
    if (clicked) desk.toggle_plot(field);

    const std::string text = field_text(field, state);
    draw_value(text, colour);
    if (ghost_state == nullptr) return;
    const std::string stock = field_text(field, ghost_state);
    draw_value(stock, stock == text ? palette::faint_ink : palette::orange);
}
}  // namespace

void draw_state_tab(Desk& desk) {
    const Session& session = desk.session;
    const auto [run, ghost] = session.between(session.frame(), session.frame());
    const void* state = run.state(session.frame());
    const auto each_field = [&](bool text, const auto& visit) {
        for (const Field& field : session.game().fields) {
            if (field.player >= session.engine().players() || field.index > 0) continue;
            if ((field.domain.kind == Domain::Kind::text) == text) visit(field);
        }
    };

    aside("Click a field to plot it.");
    if (ImGui::BeginTable("fields", ghost ? 3 : 2, ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX)) {
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 1.6F);
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 1);
        if (ghost) {
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 1);
            for (const char* heading : {"", "yours", "stock"}) draw_value(heading, palette::faint_ink);
        }
        each_field(false, [&](const Field& field) {
            draw_field(desk, field, state, ghost ? ghost->state(session.frame()) : nullptr);
        });
        ImGui::EndTable();
    }
    each_field(true, [&](const Field& field) {
        aside(field.name);
        tip(field.meaning);
        paragraph(field_text(field, state), palette::ink, Font::small);
    });
}
}  // namespace subpixel::lab
