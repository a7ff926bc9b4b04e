#include <fmt/core.h>

#include <algorithm>

#include "painter.hpp"
#include "panels.hpp"

namespace subpixel::lab {
namespace {
/// Moving it shows that frame.
void draw_end_slider(Desk& desk, const char* name, std::size_t& end) {
    ImGui::AlignTextToFramePadding();
    label(fmt::format("{} frame {}", name, end));
    ImGui::SameLine(px(160));
    ImGui::SetNextItemWidth(-FLT_MIN);
    auto frame = static_cast<Value>(end);
    if (!slider(name, frame, {0, static_cast<Value>(desk.session.length())}, palette::blue)) return;
    end = static_cast<std::size_t>(frame);
    desk.go_to(end);
}

void draw_gif_preview(const Desk& desk, const GifRequest& request) {
    const Framing framing = request.framed(desk.framing);
    const float room = ImGui::GetContentRegionAvail().x;
    const double height = std::min<double>(room * 9 / 16, ImGui::GetIO().DisplaySize.y - px(380));
    if (height < px(80)) return;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const Box area{at.x + (room - height * framing.aspect) / 2, at.y, height * framing.aspect, height};
    ImGui::GetWindowDrawList()->AddRectFilled(top_left(area), bottom_right(area), packed(palette::page));
    paint(compose_scene(desk.session, framing), area);
    ImGui::Dummy(vec(room, height));
}

void draw_gif_choices(Desk& desk, GifRequest& request) {
    ClipFrames& stretch = request.stretch;
    draw_end_slider(desk, "From", stretch.first);
    stretch.last = std::max(stretch.first, stretch.last);
    draw_end_slider(desk, "To", stretch.last);
    stretch.first = std::min(stretch.first, stretch.last);

    constexpr std::array size_names{"Small", "Medium", "Large", "Square"};
    constexpr std::array<std::pair<int, int>, 4> sizes{{{480, 270}, {640, 360}, {960, 540}, {480, 480}}};
    std::size_t size = std::find(sizes.begin(), sizes.end(), std::pair{request.width, request.height}) - sizes.begin();
    if (choice_row(size_names, size)) std::tie(request.width, request.height) = sizes.at(size);

    constexpr std::array speed_names{"0.05×", "0.1×", "0.25×", "0.5×", "1×", "2×", "4×"};
    static_assert(speed_names.size() == speeds.size());
    std::size_t speed = std::find(speeds.begin(), speeds.end(), request.speed) - speeds.begin();
    if (choice_row(speed_names, speed)) request.speed = speeds.at(speed);
    toggle_row("Show the buttons", request.buttons);
}
}  // namespace

void draw_gif_dialog(Lab& lab, Desk& desk) {
    GifRequest& request = lab.gif_request;
    label("Save a GIF", palette::ink, Font::heading);
    const std::string summary = fmt::format("{}×{}, {:.1f} s", request.width, request.height,
                                            clip_seconds(desk.session, request.stretch, request.speed));
    align_right(text_width(summary));
    label(summary, palette::faint_ink);
    draw_gif_preview(desk, request);
    ImGui::BeginDisabled(lab.gif != nullptr);
    draw_gif_choices(desk, request);
    ImGui::EndDisabled();
    if (lab.notice.error) paragraph(lab.notice.text, palette::red);

    const float width = ImGui::GetContentRegionAvail().x - button_width("Cancel") - ImGui::GetStyle().ItemSpacing.x;
    if (lab.gif) {
        ImGui::ProgressBar(static_cast<float>(lab.gif->progress()), {width, 0}, "");
    } else if (lit_button("Make the GIF", true, width) || ImGui::IsKeyPressed(SDL_SCANCODE_RETURN, false)) {
        lab.notice = {};
        lab.attempt([&] { lab.gif = std::make_unique<GifJob>(desk.session, desk.framing, request); });
    }
    ImGui::SameLine();
    if (ImGui::Button("Cancel")) lab.close_dialog();
}
}  // namespace subpixel::lab
