#include "panels.hpp"

namespace subpixel::lab {
namespace {
namespace fs = std::filesystem;

/// True when a file has been double-clicked.
bool draw_folder(FileChoice& choice) {
    bool chosen = false;
    std::optional<std::string> entered;
    ImGui::BeginChild("folder", {0, px(230)}, true);
    for (const std::string& name : choice.listing) {
        ImGui::PushID(name.c_str());
        const bool clicked = ImGui::Selectable("", name == choice.name, ImGuiSelectableFlags_AllowDoubleClick);
        ImGui::PopID();
        ImGui::SameLine(0, 0);
        const bool is_folder = name.ends_with('/');
        label(name, is_folder ? palette::blue : opens_as_run(name) ? palette::ink : palette::faint_ink);
        if (!clicked) continue;
        const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        if (is_folder && !twice) entered = name;
        if (!is_folder) choice.name = name;
        chosen = !is_folder && twice;
    }
    if (entered) ImGui::SetScrollY(0);
    ImGui::EndChild();
    if (entered) choice.enter(choice.folder / *entered);
    return chosen;
}

/// A folder to click in, and a name or a path to type. True when the user has chosen a file.
bool choose_file(Lab& lab, const char* verb) {
    FileChoice& choice = lab.file_choice;
    paragraph(choice.folder.string(), palette::blue);
    bool chosen = draw_folder(choice) && lab.dialog == Dialog::open;
    take_text_focus(lab);
    ImGui::SetNextItemWidth(-FLT_MIN);
    chosen |= ImGui::InputTextWithHint("##name", "A name or a path", &choice.name,
                                       ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (lab.notice.error) paragraph(lab.notice.text, palette::red);
    chosen |= lit_button(verb, true, px(90));
    ImGui::SameLine();
    if (ImGui::Button("Cancel")) lab.close_dialog();
    if (!chosen) return false;
    lab.wants_text_focus = true;  // In case the choice fails.
    if (std::error_code unreadable; !fs::is_directory(choice.path(), unreadable)) return true;
    choice.enter(choice.path());
    choice.name.clear();
    return false;
}

void draw_open(Lab& lab) {
    label("Open", palette::ink, Font::heading);
    aside("A scenario (.toml) or a Tiled map, or a movie, trace or key file to play on the open one.");
    if (choose_file(lab, "Open")) lab.attempt([&] { lab.open(lab.file_choice.path()); });
}

void draw_save(Lab& lab) {
    label("Save the run", palette::ink, Font::heading);
    aside("As a scenario with your rules, and its trace beside it.");
    FileChoice& choice = lab.file_choice;
    const auto target = [&] { return choice.path().concat(extension_of(choice.name) == ".toml" ? "" : ".toml"); };
    if (!choose_file(lab, choice.warned_of == target() ? "Replace" : "Save")) return;
    lab.attempt([&] {
        try {
            lab.save_as(target(), choice.warned_of == target());
        } catch (const AlreadyThere&) {
            choice.warned_of = target();
            throw;
        }
    });
}

void draw_discard(Lab& lab) {
    label("Save this run first?", palette::ink, Font::heading);
    paragraph("Its input or its rules have changed since it was opened or saved.", palette::faint_ink);
    if (lab.notice.error) paragraph(lab.notice.text, palette::red);
    ImGui::Spacing();
    const auto answer = [](const char* text, SDL_Keycode key, bool usual) {
        const bool clicked = lit_button(text, usual);
        ImGui::SameLine();
        return clicked || ImGui::IsKeyPressed(SDL_GetScancodeFromKey(key), false);
    };
    if (answer("Save (Enter)", SDLK_RETURN, true)) lab.attempt([&] { lab.save(); });
    if (answer("Don't save (N)", SDLK_n, false) && lab.after_discard) {
        const std::function<void()> waiting = lab.after_discard;
        lab.close_dialog();
        lab.attempt(waiting);
    }
    if (ImGui::Button("Cancel (Esc)")) lab.close_dialog();
}

void draw_help(Lab& lab) {
    label("Keys", palette::ink, Font::heading);
    const std::span<const Shortcut> all = shortcuts();
    const std::size_t rows = (all.size() + 1) / 2;
    if (ImGui::BeginTable("keys", 4,
                          ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingStretchProp | ImGuiTableFlags_PadOuterX)) {
        for (std::size_t cell = 0; cell < all.size(); ++cell) {
            const Shortcut& shortcut = all[cell / 2 + cell % 2 * rows];
            ImGui::TableNextColumn();
            label(shortcut.keys, palette::yellow);
            ImGui::TableNextColumn();
            label(shortcut.meaning);
        }
        ImGui::EndTable();
    }
    ImGui::Spacing();
    paragraph(
        "One player uses the arrows with Z X C, or W A S D with J K L. Two share the keyboard: W A S D with "
        "F G H, and the arrows with J K L.",
        palette::faint_ink);
    paragraph(
        "On a gamepad the cross or left stick moves. The bottom button is A, those at the sides are B, and the top "
        "one is C. Start pauses, Back tries again, the left shoulder rewinds and the right one steps.",
        palette::faint_ink);
    paragraph(
        "Click or drag in the piano roll to change a button, and in its ruler to move the playhead. Click in the "
        "game to search for a way there.",
        palette::faint_ink);
    ImGui::Spacing();
    if (lit_button("Close", true, px(90))) lab.close_dialog();
}
}  // namespace

void draw_dialog(Lab& lab) {
    if (lab.dialog != Dialog::none && !ImGui::IsPopupOpen("dialog")) ImGui::OpenPopup("dialog");
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5, 0.5});
    ImGui::SetNextWindowSize({px(lab.dialog == Dialog::help ? 780 : lab.dialog == Dialog::discard ? 500 : 640), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(18), px(16)});
    const bool open = ImGui::BeginPopupModal(
        "dialog", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar(2);
    if (!open) return;
    switch (lab.dialog) {
        case Dialog::open:
            draw_open(lab);
            break;
        case Dialog::save:
            draw_save(lab);
            break;
        case Dialog::discard:
            draw_discard(lab);
            break;
        case Dialog::help:
            draw_help(lab);
            break;
        case Dialog::none:
            ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}
}  // namespace subpixel::lab
