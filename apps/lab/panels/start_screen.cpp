#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "painter.hpp"
#include "panels.hpp"

namespace subpixel::lab {
namespace {
constexpr int columns = 3;

/// The demonstrations loop, with a second's rest, and each begins part of the way in, where something is happening.
void draw_preview(Session& session, double seconds, Box area) {
    constexpr double head_start = 0.6;
    const double rate = session.game().steps_per_second();
    const auto length = static_cast<double>(session.length());
    session.seek(static_cast<std::size_t>(std::fmod(seconds * rate + head_start * length, length + rate)));
    session.want_ghost(false);
    const Scene scene = compose_scene(session, {.aspect = area.width / area.height, .trail = true});
    paint(scene, area);
}

void draw_card(Lab& lab, Card& card, std::size_t number, Box area) {
    const Pane pane(fmt::format("card {}", number).c_str(), area, {12, 10});
    Box words = area;
    const Box preview = cut_top(words, area.height - px(100));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(top_left(area), bottom_right(area));
    list.AddRectFilled(top_left(preview), bottom_right(preview), packed(palette::page.faded(0.6)));
    if (card.demonstration) draw_preview(*card.demonstration, lab.seconds, preview);
    const bool hovered = ImGui::IsWindowHovered();
    list.AddRect(top_left(area), bottom_right(area), packed(hovered ? palette::blue : palette::grid));
    list.PopClipRect();

    ImGui::SetCursorPosY(static_cast<float>(preview.height) + px(9));
    label(card.example.title, palette::ink, Font::heading);
    aside(card.example.summary);
    ImGui::SetCursorPosY(static_cast<float>(area.height) - ImGui::GetFrameHeight() - px(9));
    bool play = lit_button("Play", true, px(64));
    ImGui::SameLine();
    const bool watch = ImGui::Button("Watch");
    if (card.demonstration) {
        ImGui::SameLine();
        const std::string_view title = card.demonstration->game().title;
        label(title.substr(0, title.find(" (")), palette::faint_ink, Font::small);  // Without its revision.
    }
    align_right(ImGui::GetFrameHeight() - px(2));
    key_cap(std::to_string(number));
    play = play || (hovered && !ImGui::IsAnyItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Left));
    if (play || watch) lab.attempt([&] { lab.open_example(card, watch); });
}

void draw_own_files_card(Lab& lab, Box area) {
    const Pane pane("own files", area, {20, 18});
    label("Your own levels and runs", palette::ink, Font::heading);
    ImGui::Spacing();
    paragraph(
        "Drop a Tiled map or a scenario on this window, then any movie, trace or key file to play on it. "
        "Save the map in Tiled, and the run replays on it at once. Ctrl+V opens a Puyo link.",
        palette::faint_ink);
    ImGui::Spacing();
    if (ImGui::Button("Open a file")) lab.attempt([&] { lab.show_dialog(Dialog::open); });
    ImGui::SameLine();
    if (ImGui::Button("Keys")) lab.show_dialog(Dialog::help);
    if (!lab.desk) return;
    ImGui::SameLine();
    if (lit_button("Back to your run", true)) lab.at_start = false;
}
}  // namespace

void draw_start_screen(Lab& lab, Box area) {
    const double margin = px(32);
    const double gap = px(18);
    Box rest{area.x + margin, area.y, area.width - 2 * margin, area.height - margin};
    {
        const Pane pane("heading", cut_top(rest, px(100)), {0, 22}, ImGuiWindowFlags_NoBackground);
        label("Subpixel", palette::ink, Font::title);
        ImGui::SameLine(0, px(12));
        label("lab", palette::blue, Font::title);
        label("Classic game mechanics, exact to the subpixel. Play one, slow it down, rewind it and retune it.",
              palette::faint_ink);
    }
    const std::size_t rows = std::max<std::size_t>(2, lab.cards.size() / columns + 1);
    const double width = std::floor((rest.width + gap) / columns);
    const double height = std::floor((rest.height + gap) / static_cast<double>(rows));
    const auto cell = [&](std::size_t index) {
        const std::size_t row = index / columns;
        return Box{rest.x + width * static_cast<double>(index % columns), rest.y + height * static_cast<double>(row),
                   width - gap, height - gap};
    };
    for (std::size_t index = 0; index < lab.cards.size(); ++index)
        draw_card(lab, lab.cards[index], index + 1, cell(index));
    draw_own_files_card(lab, cell(lab.cards.size()));
}
}  // namespace subpixel::lab
