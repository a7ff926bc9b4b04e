#include <fmt/core.h>

#include <algorithm>

#include "panels.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/rule_codes.hpp"

namespace subpixel::lab {
namespace {
/// True if the user chose another.
bool draw_patch_format(PatchDraft& draft) {
    constexpr std::array names{"IPS", "BPS", "ROM", "Genie", "Cheats"};
    constexpr std::array formats{PatchFormat::ips, PatchFormat::bps, PatchFormat::rom, PatchFormat::genie,
                                 PatchFormat::cht};
    constexpr std::array uses{"A patch that any patching tool, and most emulators, can apply to your ROM.",
                              "A patch that also makes sure that it is applied to the right ROM.",
                              "A patched copy of your ROM, ready to play.",
                              "Game Genie codes, to type into an emulator or the real device.",
                              "The same codes as a .cht file for an emulator."};
    std::size_t index = std::find(formats.begin(), formats.end(), draft.format) - formats.begin();
    const bool changed = choice_row(names, index);
    draft.format = formats.at(index);
    aside(uses.at(index));
    return changed;
}

/// True if that has changed.
bool draw_patch_rom(Lab& lab, PatchDraft& draft) {
    if (ImGui::Button(draft.rom ? "Another ROM" : "Choose your ROM")) {
        lab.choose_file("Choose your ROM", [&lab](const Path& rom) {
            lab.patch_draft.rom = rom;
            lab.patch_draft.refresh(lab.desk->session.rules());
        });
    }
    if (!draft.rom) {
        aside("With a ROM, the patch is checked against it. The ROM is only read.");
        return false;
    }
    ImGui::SameLine();
    label(shortened(draft.rom->filename().string(), ImGui::GetContentRegionAvail().x - px(48)));
    align_right(ImGui::GetFrameHeight());
    const bool dropped = icon_button(Icon::close, "Goes on without a ROM");
    if (dropped) draft.rom.reset();
    return toggle_row("It is a hack", draft.modified_rom) || dropped;
}

void draw_patch_result(const PatchDraft& draft, const PatchResult& result) {
    const std::string_view cartridge = result.game->cartridge->name;
    paragraph(result.rom ? fmt::format("It fits your ROM of {}.", cartridge) : fmt::format("Ready, for {}.", cartridge),
              palette::green);
    if (!result.is_binary()) {
        std::string_view purpose;
        for (const Patch::Line& line : result.patch.codes) {
            line.purpose == purpose ? void(fits_beside(text_width(line.text, Font::bold))) : aside(line.purpose);
            label(line.text, palette::ink, Font::bold);
            purpose = line.purpose;
        }
        const std::size_t slots = genie_slots(result.game->console);
        if (result.format == PatchFormat::genie && result.patch.codes.size() > slots)
            paragraph(fmt::format("A real Game Genie takes only {} codes.", slots), palette::orange);
    }
    for (const std::string& note : draft.notes) aside(note);
}
}  // namespace

void draw_patch_dialog(Lab& lab, Desk& desk) {
    PatchDraft& draft = lab.patch_draft;
    label("Put your rules in the real game", palette::ink, Font::heading);
    const bool other_format = draw_patch_format(draft);
    if (draw_patch_rom(lab, draft) || other_format) lab.attempt([&] { draft.refresh(desk.session.rules()); });
    ImGui::Separator();
    draft.result ? draw_patch_result(draft, *draft.result) : paragraph(draft.refusal, palette::orange);
    if (lab.notice.error) paragraph(lab.notice.text, palette::red);
    ImGui::Spacing();

    if (draft.result) {
        const PatchResult& result = *draft.result;
        if (lit_button("Save", true, px(90)) || ImGui::IsKeyPressed(SDL_SCANCODE_RETURN, false)) {
            const FileKind kind = result.format == PatchFormat::rom ? FileKind::rom
                                  : result.is_binary()              ? FileKind::patch
                                                                    : FileKind::codes;
            lab.attempt([&] { lab.offer_file({draft.file_name(desk.file_name()), kind, result.patch.file}); });
        }
        ImGui::SameLine();
        if (!result.is_binary() && ImGui::Button("Copy")) {
            lab.close_dialog();
            lab.attempt([&] { lab.copy(result.patch.file, "the codes"); });
        }
        ImGui::SameLine();
    }
    if (ImGui::Button("Close")) lab.close_dialog();
}
}  // namespace subpixel::lab
