#include <algorithm>

#include "panels.hpp"

namespace subpixel::lab {
namespace {
namespace fs = std::filesystem;

/// True when a file has been double-clicked.
bool draw_folder(FileChoice& choice) {
    bool chosen = false;
    std::optional<std::string> entered;
    ImGui::BeginChild("folder", {0, std::clamp(ImGui::GetIO().DisplaySize.y - px(260), px(60), px(230))}, true);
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
    bool chosen = draw_folder(choice) && (lab.dialog == Dialog::open || lab.dialog == Dialog::choose);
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

void draw_choose(Lab& lab) {
    label(lab.wish.purpose, palette::ink, Font::heading);
    if (!choose_file(lab, "Choose")) return;
    lab.close_dialog();
    lab.attempt([&] { lab.wish.take(lab.file_choice.path()); });
}

/// Asks for a name with that extension, and asks again if `save` would replace a file.
void choose_new_file(Lab& lab, const std::string& extension, void (Lab::*save)(const Path&, bool)) {
    FileChoice& choice = lab.file_choice;
    const auto target = [&] { return choice.path().concat(extension_of(choice.name) == extension ? "" : extension); };
    if (!choose_file(lab, choice.warned_of == target() ? "Replace" : "Save")) return;
    lab.attempt([&] {
        try {
            (lab.*save)(target(), choice.warned_of == target());
        } catch (const AlreadyThere&) {
            choice.warned_of = target();
            throw;
        }
    });
}

void draw_save(Lab& lab) {
    label("Save the run", palette::ink, Font::heading);
    aside("As a scenario with your rules, and its trace beside it.");
    choose_new_file(lab, ".toml", &Lab::save_as);
}

void draw_offer(Lab& lab) {
    label("Save the file", palette::ink, Font::heading);
    choose_new_file(lab, extension_of(lab.offer.name), &Lab::save_offer);
}

void draw_discard(Lab& lab) {
    label("Save this run first?", palette::ink, Font::heading);
    paragraph("Its input or its rules have changed since it was opened or saved.", palette::faint_ink);
    if (lab.notice.error) paragraph(lab.notice.text, palette::red);
    ImGui::Spacing();
    const auto answer = [](const std::string& text, SDL_Keycode key, const char* key_name) {
        const bool clicked = lit_button((form() == Form::desktop ? text + key_name : text).c_str(), key == SDLK_RETURN);
        ImGui::SameLine();
        return clicked || ImGui::IsKeyPressed(SDL_GetScancodeFromKey(key), false);
    };
    if (answer("Save", SDLK_RETURN, " (Enter)")) lab.attempt([&] { lab.save(); });
    if (answer("Don't save", SDLK_n, " (N)") && lab.after_discard) {
        const std::function<void()> waiting = lab.after_discard;
        lab.close_dialog();
        lab.attempt(waiting);
    }
    if (answer("Cancel", SDLK_ESCAPE, " (Esc)")) lab.close_dialog();
}
}  // namespace

void draw_dialog(Lab& lab) {
    if (lab.dialog != Dialog::none && !ImGui::IsPopupOpen("dialog")) ImGui::OpenPopup("dialog");
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5, 0.5});
    const float width = std::min(window.x - px(16), px(lab.dialog == Dialog::help ? 900 : 540));
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, window.y - px(16)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(12));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(18), px(16)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    const bool open = ImGui::BeginPopupModal(
        "dialog", nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar(3);
    if (!open) return;
    sharpen_edges();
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
        case Dialog::gif:
            draw_gif_dialog(lab, *lab.desk);
            break;
        case Dialog::patch:
            draw_patch_dialog(lab, *lab.desk);
            break;
        case Dialog::offer:
            draw_offer(lab);
            break;
        case Dialog::choose:
            draw_choose(lab);
            break;
        case Dialog::none:
            ImGui::CloseCurrentPopup();
    }
    scroll_by_drag();
    ImGui::EndPopup();
}
}  // namespace subpixel::lab
