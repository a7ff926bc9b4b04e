#include <fmt/core.h>

#include <cmath>

#include "panels.hpp"

namespace subpixel::lab {
namespace {
void draw_remarks(std::span<const Remark> remarks) {
    for (const Remark& remark : remarks) {
        remark.mood == Remark::Mood::aside ? aside(remark.text) : paragraph(remark.text, colour_of(remark.mood));
    }
}

void draw_moves(Lab& lab, Desk& desk) {
    if (ImGui::Button("Undo move")) desk.undo_move();
    tip("Goes back to where the last move began (U)");
    ImGui::SameLine();
    if (ImGui::Button("Redo move")) desk.redo_move();
    tip("Goes on to the next move (Shift+U)");
    fits_beside(button_width("Hint"));
    if (lit_button("Hint", true, -FLT_MIN)) lab.attempt([&] { desk.coach().ask_for_hint(); });
    tip("What to build, or a puzzle's next move (I)");
}

void draw_opponent(Lab& lab, Desk& desk, const Coaching& coaching) {
    constexpr const char* nobody = "Nobody";
    constexpr const char* person = "A person";
    const auto name_of = [&](std::size_t strength) {
        return fmt::format("Computer: {}", coaching.strengths.at(strength));
    };
    const bool seated = desk.session.engine().players() > 1;
    const std::optional<ComputerPlayer>& computer = desk.transport.computer;
    const std::string present = !seated ? nobody : computer ? name_of(computer->strength()) : person;
    ImGui::AlignTextToFramePadding();
    label("Player 2");
    ImGui::SameLine(px(84));
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!ImGui::BeginCombo("##player 2", present.c_str())) return;
    if (ImGui::Selectable(person, present == person)) lab.attempt([&] { desk.choose_opponent({}); });
    for (std::size_t strength = 0; strength < coaching.strengths.size(); ++strength) {
        const std::string name = name_of(strength);
        if (ImGui::Selectable(name.c_str(), present == name)) lab.attempt([&] { desk.choose_opponent(strength); });
    }
    ImGui::EndCombo();
}

void draw_brushes(Desk& desk, const Coaching& coaching) {
    ImGui::AlignTextToFramePadding();
    label("Paint");
    const float width =
        std::floor((ImGui::GetContentRegionAvail().x - px(67)) / static_cast<float>(coaching.brushes.size())) - px(3);
    for (std::size_t index = 0; index < coaching.brushes.size(); ++index) {
        const Brush& brush = coaching.brushes[index];
        index == 0 ? ImGui::SameLine(px(84)) : ImGui::SameLine(0, px(3));
        ImGui::PushID(static_cast<int>(index));
        if (lit_button("", desk.brush == index, width)) {
            desk.brush = desk.brush == index ? std::nullopt : std::optional(index);
        }
        ImGui::PopID();
        const ImVec2 low = ImGui::GetItemRectMin(), high = ImGui::GetItemRectMax();
        const ImVec2 middle{(low.x + high.x) / 2, (low.y + high.y) / 2};
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddCircleFilled(middle, px(8), packed(brush.colour));
        list.AddCircle(middle, px(8), packed(desk.brush == index ? palette::ink : palette::faint_ink.faded(0.6)));
        tip(fmt::format("{}. Click or drag in the game; click here again to stop.", brush.name));
    }
}

void draw_links(Lab& lab, Desk& desk) {
    if (ImGui::Button("Paste link")) lab.attempt([&] { lab.paste(); });
    tip("Opens the link that is on the clipboard (Ctrl+V)");
    ImGui::SameLine();
    if (ImGui::Button("Copy link")) ImGui::OpenPopup("sites");
    tip("For the position at the playhead (Ctrl+L)");
    if (!ImGui::BeginPopup("sites")) return;
    lab.attempt([&] {
        for (const SiteLink& link : desk.coach().links()) {
            if (menu_item(link.site.c_str())) lab.copy(link.address, "the link for " + link.site);
        }
    });
    ImGui::EndPopup();
}
}  // namespace

Colour colour_of(Remark::Mood mood) {
    constexpr std::array colours{palette::ink, palette::green, palette::orange, palette::faint_ink};
    return colours.at(static_cast<std::size_t>(mood));
}

void draw_coach_tab(Lab& lab, Desk& desk) {
    const Coaching& coaching = *coaching_of(desk.session);
    const auto draw_settings = [&] {
        toggle_row("Wait before each move", desk.transport.waits_for_moves);
        tip("The game stands still until you press a button");
        draw_opponent(lab, desk, coaching);
        draw_brushes(desk, coaching);
        draw_links(lab, desk);
    };
    draw_moves(lab, desk);
    // Above the remarks the settings never move, but a phone has room only for what comes first.
    if (form() == Form::desktop) draw_settings();
    lab.attempt([&] {
        Coach& coach = desk.coach();
        for (const std::vector<Remark>& remarks : {coach.task(), coach.hint(), coach.review()}) {
            if (!remarks.empty()) ImGui::Separator();
            draw_remarks(remarks);
        }
    });
    if (form() != Form::desktop) draw_settings();
}
}  // namespace subpixel::lab
