#pragma once
#include "lab.hpp"
#include "panels/panels.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/testing/support.hpp"
#include "window.hpp"

namespace subpixel::lab {
/// The lab in this process, for what xdotool cannot do: dropped files, gamepads, fingers and exact time.
class LabFixture : public ::testing::Test {
protected:
    explicit LabFixture(int width = 0, int height = 0) : window(width, height, true) {}

    void pump() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle_event(lab, event);
    }

    void drop(const std::string& path) {
        SDL_Event event{};
        event.drop = {SDL_DROPFILE, 0, SDL_strdup(path.c_str()), 0};
        handle_event(lab, event);
    }

    void pass_steps(int steps) {
        const double step = 1 / lab.desk->session.game().steps_per_second();
        for (int i = 0; i < steps; ++i) lab.update(step, step);
    }

    void draw() {
        window.begin_frame();
        draw_window(lab);
        ImGui::EndFrame();
    }

    std::string picture() {
        for (int frame = 0; frame < 3; ++frame) draw();
        window.render();
        return window.png();
    }

    [[nodiscard]] std::string keys() const { return to_keys(lab.desk->session.inputs()); }

    testing::Scratch scratch;
    Window window;
    Lab lab{Options{}};
};
}  // namespace subpixel::lab
