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
    bool for_any_text;  ///< The others have only ASCII, which keeps the atlas small and quick to make.
};

/// In the order of Font, then the larger sizes that pictures are lettered with.
constexpr std::array faces{Face{false, 15, true, true}, Face{false, 13, true, true},  Face{true, 15, false, true},
                           Face{true, 19, false, true}, Face{true, 40, false, false}, Face{false, 24, true, false},
                           Face{false, 48, true, false}};
/// Latin, Greek and Cyrillic for file names, then dashes and quotes, arrows, and the minus sign.
constexpr std::array<ImWchar, 11> wide_glyphs{0x20,   0x17F,  0x391,  0x45F,  0x2013,
                                              0x2026, 0x2190, 0x2193, 0x2212, 0x2212};
constexpr std::array<ImWchar, 5> few_glyphs{0x20, 0x7E, 0xD7, 0xD7};

struct Fit {
    Form form = Form::desktop;
    float scale = 0;
    float density = 1;  ///< Pixels to a point.

    friend bool operator==(Fit, Fit) = default;
};
Fit present_fit;

Fit fit_for(ImVec2 size, float density) {
    constexpr float steps = 16;  // Coarse steps keep a resize cheap.
    const auto stepped = [](float scale) { return std::floor(steps * scale + 0.1F) / steps; };
    if (size.x >= 900 && size.y >= 500) {
        // A larger window gives part of its room to larger type and the rest to the game.
        const float fit = std::min(size.x / design_width, size.y / design_height);
        return {Form::desktop, stepped(std::max({0.875F, std::min(fit, 1.0F), fit * 0.85F})), density};
    }
    if (size.y >= size.x)
        return {Form::portrait, stepped(std::clamp(std::min(size.x / 390, size.y / 640), 0.82F, 1.5F)), density};
    return {Form::landscape, stepped(std::clamp(std::min(size.x / 740, size.y / 360), 0.82F, 1.0F)), density};
}

/// They are drawn at the display's density, and ImGui scales them back to points.
void load_fonts() {
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    io.FontGlobalScale = 1 / present_fit.density;
    for (const Face& face : faces) {
        const float pixels = px(face.height) * present_fit.density;
        ImFontConfig config;
        config.OversampleH = pixels < 20 ? 2 : 1;
        config.RasterizerMultiply = 1.15F;    // Light strokes on a dark page look thinner than they are.
        config.FontDataOwnedByAtlas = false;  // ImGui then only reads the bytes.
        const std::string_view file = face.bold ? bold_font : regular_font;
        io.Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()), pixels, &config,
                                       face.for_any_text ? wide_glyphs.data() : few_glyphs.data());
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
    style.FramePadding = {11, form() == Form::desktop ? 7.0F : 9.0F};  // A finger needs more.
    style.ItemSpacing = {8, 6};
    style.FrameRounding = style.GrabRounding = 7;
    style.PopupRounding = style.ChildRounding = 10;
    style.WindowBorderSize = 0;
    style.FrameBorderSize = 0;
    style.AntiAliasedLinesUseTex = false;  // It would round every width to whole pixels.
    style.ScrollbarSize = 10;
    style.ScaleAllSizes(ui_scale());
    style.WindowMinSize = {1, 1};
    set_colours(style);
}
}  // namespace

bool fit_theme(ImVec2 window_size) {
    const Fit wanted =
        fit_for(window_size, std::round(4 * std::max(1.0F, ImGui::GetIO().DisplayFramebufferScale.x)) / 4);
    if (wanted == present_fit && !ImGui::GetIO().Fonts->Fonts.empty()) return false;
    present_fit = wanted;
    load_fonts();
    set_style();
    return true;
}

void sharpen_edges() { ImGui::GetWindowDrawList()->_FringeScale = 1 / present_fit.density; }

ImFont* font(Font which) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(which)]; }

float height_of(const ImFont* face) { return face->FontSize / present_fit.density; }

ImFont* font_for_height(float height) {
    const ImVector<ImFont*>& fonts = ImGui::GetIO().Fonts->Fonts;
    ImFont* best = fonts.back();
    for (int index = 0; index < fonts.size(); ++index) {
        const float size = fonts[index]->FontSize;
        if (faces.at(index).for_pictures && height_of(fonts[index]) >= height * 0.95F && size < best->FontSize)
            best = fonts[index];
    }
    return best;
}

float px(double length) { return std::round(static_cast<float>(length) * ui_scale()); }
float ui_scale() { return present_fit.scale; }
Form form() { return present_fit.form; }
}  // namespace subpixel::lab
