#include "theme.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "view_limits.hpp"

namespace subpixel::lab {
/// TrueType files, which the build embeds.
extern const std::string_view regular_font;
extern const std::string_view bold_font;

namespace {
struct Face {
    bool bold;
    float height;
    bool for_pictures;
};

/// In the order of Font, then the larger sizes that pictures are lettered with.
constexpr std::array faces{Face{false, 15, true}, Face{false, 13, true}, Face{true, 15, false}, Face{true, 19, false},
                           Face{true, 40, false}, Face{false, 24, true}, Face{false, 48, true}};
/// Latin, Greek and Cyrillic for file names, then dashes and quotes, arrows, and the minus sign.
constexpr std::array<ImWchar, 11> glyph_ranges{0x20,   0x17F,  0x391,  0x45F,  0x2013,
                                               0x2026, 0x2190, 0x2193, 0x2212, 0x2212};

float scale = 0;

void load_fonts() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    for (const Face& face : faces) {
        ImFontConfig config;
        config.OversampleH = face.height < 20 ? 2 : 1;
        config.RasterizerMultiply = 1.15F;    // Light strokes on a dark page look thinner than they are.
        config.FontDataOwnedByAtlas = false;  // ImGui then only reads the bytes.
        const std::string_view file = face.bold ? bold_font : regular_font;
        atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()), px(face.height),
                                   &config, glyph_ranges.data());
    }
}

void set_colours(ImGuiStyle& style) {
    const auto set = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImColor(packed(colour));
    };
    set(palette::ink, {ImGuiCol_Text, ImGuiCol_SliderGrabActive});
    set(palette::faint_ink, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(palette::panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_Tab});
    set(palette::page, {ImGuiCol_FrameBg});
    set(palette::page.faded(0.75), {ImGuiCol_ModalWindowDimBg});
    set(palette::page.faded(0.45), {ImGuiCol_TableRowBgAlt});
    set(palette::grid, {ImGuiCol_Button, ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_Header, ImGuiCol_ScrollbarGrab,
                        ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_TableHeaderBg});
    set(palette::blue.faded(0.35), {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TextSelectedBg});
    set(palette::blue.faded(0.55), {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered});
    set(palette::blue, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram});
    set({}, {ImGuiCol_ScrollbarBg, ImGuiCol_NavHighlight});
}

void set_style() {
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    style.WindowPadding = {12, 10};
    style.FramePadding = {9, 5};
    style.ItemSpacing = {8, 6};
    style.FrameRounding = style.GrabRounding = 4;
    style.PopupRounding = style.ChildRounding = 6;
    style.WindowBorderSize = 0;
    style.FrameBorderSize = 1;
    style.AntiAliasedLinesUseTex = false;  // It would round every width to whole pixels.
    style.ScrollbarSize = 10;
    style.ScaleAllSizes(scale);
    style.WindowMinSize = {1, 1};
    set_colours(style);
}
}  // namespace

bool fit_theme(ImVec2 window_size) {
    // A larger window gives part of its room to larger type and the rest to the game. Coarse steps keep a resize cheap.
    constexpr float steps = 8;
    const float fit = std::min(window_size.x / design_width, window_size.y / design_height);
    const float wanted = std::round(steps * std::max({0.75F, std::min(fit, 1.0F), fit * 0.85F})) / steps;
    if (wanted == scale && !ImGui::GetIO().Fonts->Fonts.empty()) return false;
    scale = wanted;
    load_fonts();
    set_style();
    return true;
}

ImFont* font(Font which) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(which)]; }

ImFont* font_for_height(float height) {
    const ImVector<ImFont*>& fonts = ImGui::GetIO().Fonts->Fonts;
    ImFont* best = fonts.back();
    for (int index = 0; index < fonts.size(); ++index) {
        const float size = fonts[index]->FontSize;
        if (faces.at(index).for_pictures && size >= height * 0.95F && size < best->FontSize) best = fonts[index];
    }
    return best;
}

float px(double length) { return std::round(static_cast<float>(length) * scale); }
float ui_scale() { return scale; }
}  // namespace subpixel::lab
