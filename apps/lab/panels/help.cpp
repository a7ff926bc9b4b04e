#include "host.hpp"
#include "panels.hpp"
#include "shortcuts.hpp"

namespace subpixel::lab {
namespace {
void draw_shortcuts() {
    std::vector<Shortcut> all(shortcuts().begin(), shortcuts().end());
    // A browser keeps these for itself.
    if (host().pick)
        std::erase_if(all, [](const Shortcut& one) { return one.keys == "Ctrl+L" || one.keys == "Ctrl+Q"; });
    const std::size_t lists = ImGui::GetContentRegionAvail().x > px(760) ? 2 : 1;
    const std::size_t rows = (all.size() + lists - 1) / lists;
    if (!ImGui::BeginTable("keys", static_cast<int>(2 * lists), ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX))
        return;
    for (std::size_t list = 0; list < lists; ++list) {
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, px(96));
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 1);
    }
    for (std::size_t cell = 0; cell < all.size(); ++cell) {
        const Shortcut& shortcut = all[cell / lists + cell % lists * rows];
        ImGui::TableNextColumn();
        label(shortcut.keys, palette::yellow);
        ImGui::TableNextColumn();
        paragraph(shortcut.meaning);
    }
    ImGui::EndTable();
}
}  // namespace

void draw_help(Lab& lab) {
    label("Help", palette::ink, Font::heading);
    align_right(ImGui::GetFrameHeight());
    if (icon_button(Icon::close, "Close (Esc)")) lab.close_dialog();
    if (lab.playing()) paragraph(lab.desk->session.scenario().adapter->controls);
    paragraph(
        "All that you play is recorded, and any game button takes over from a replay. In the piano roll, paint to "
        "change a button, and drag in the ruler to move through the run.",
        palette::faint_ink);
    if (lab.touch) paragraph("Hold the pad's small button to rewind.", palette::faint_ink);
    paragraph(
        "One player uses the arrows with Z X C, or W A S D with J K L. Two share the keyboard: W A S D with "
        "F G H, and the arrows with J K L.",
        palette::faint_ink);
    paragraph(
        "On a gamepad the cross or left stick moves. The bottom button is A, those at the sides are B, and the top "
        "one is C. Start pauses, Back tries again, the left shoulder rewinds and the right one steps.",
        palette::faint_ink);
    ImGui::Spacing();
    draw_shortcuts();
}
}  // namespace subpixel::lab
