#include <fmt/core.h>

#include <algorithm>

#include "panels.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::lab {
namespace {
namespace fs = std::filesystem;

bool is_folder(const Path& path) {
    std::error_code unreadable;
    return fs::is_directory(path, unreadable);
}

/// Folders, with a slash, and then files, hidden ones apart. It is read again only when the folder changes.
const std::vector<std::string>& names_in(const Path& folder, bool afresh) {
    static Path listed;
    static std::vector<std::string> names;
    if (!afresh && folder == listed) return names;
    listed = folder;
    names = {"../"};
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable); entry != fs::end(entry); entry.increment(unreadable)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with('.')) names.push_back(is_folder(entry->path()) ? name + "/" : name);
    }
    std::sort(names.begin(), names.end(), [](const std::string& a, const std::string& b) {
        return a.ends_with('/') != b.ends_with('/') ? a.ends_with('/') : a < b;
    });
    return names;
}

/// A path to type, over a list of its folder to click in. True when the user has chosen.
bool choose_path(Lab& lab, const char* verb) {
    const bool afresh = lab.wants_text_focus;
    take_text_focus(lab);
    ImGui::SetNextItemWidth(-FLT_MIN);
    bool chosen = ImGui::InputText("##path", &lab.dialog_path,
                                   ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    const Path path = lab.dialog_path;
    const Path folder = path.has_parent_path() ? path.parent_path() : ".";
    ImGui::BeginChild("folder", {0, px(230)}, true);
    for (const std::string& name : names_in(folder, afresh)) {
        ImGui::PushID(name.c_str());
        const bool clicked = ImGui::Selectable("", name == path.filename(), ImGuiSelectableFlags_AllowDoubleClick);
        ImGui::PopID();
        ImGui::SameLine(0, 0);
        label(name, name.ends_with('/')             ? palette::blue
                    : extension_of(name) == ".toml" ? palette::ink
                                                    : palette::faint_ink);
        if (!clicked) continue;
        const bool keeps_name = name.ends_with('/') && lab.dialog == Dialog::save;
        lab.dialog_path = (keeps_name ? folder / name / path.filename() : folder / name).lexically_normal().string();
        chosen =
            !name.ends_with('/') && lab.dialog == Dialog::open && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    }
    ImGui::EndChild();
    if (lab.notice.error) paragraph(lab.notice.text, palette::red);
    chosen = lit_button(verb, true, px(90)) || chosen;
    ImGui::SameLine();
    if (ImGui::Button("Cancel")) lab.close_dialog();
    if (!chosen) return false;
    lab.wants_text_focus = true;  // In case the choice fails.
    if (!is_folder(lab.dialog_path)) return true;
    lab.dialog_path = (Path(lab.dialog_path) / "").string();
    return false;
}

void draw_open(Lab& lab) {
    label("Open", palette::ink, Font::heading);
    aside("A scenario (.toml), or a movie, trace or key file to play on the open one.");
    if (choose_path(lab, "Open")) lab.attempt([&] { lab.open(lab.dialog_path); });
}

void draw_save(Lab& lab) {
    label("Save the run", palette::ink, Font::heading);
    aside("As a scenario with your rules, and its trace beside it.");
    const auto target = [&] {
        return Path(lab.dialog_path + (extension_of(lab.dialog_path) == ".toml" ? "" : ".toml"));
    };
    static Path warned_of;
    if (lab.wants_text_focus && !lab.notice.error) warned_of.clear();
    if (!choose_path(lab, warned_of == target() ? "Replace" : "Save")) return;
    lab.attempt([&] {
        const Path taken = fs::exists(target()) ? target() : trace_beside(target());
        if (fs::exists(taken) && std::exchange(warned_of, target()) != target()) {
            throw Error(taken.string() + " exists; choose another name, or Replace");
        }
        lab.save_as(target());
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
    const bool open =
        ImGui::BeginPopupModal("dialog", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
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
