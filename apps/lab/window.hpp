#pragma once
#include <SDL.h>

#include <memory>
#include <string>

namespace subpixel::lab {
/// SDL, one OpenGL window and Dear ImGui in it.
class Window {
public:
    /// A width of 0 suits the display. Throws Error if there is no display, unless the window is `offscreen`.
    Window(int width, int height, bool offscreen);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    void set_title(const std::string& title);
    void begin_frame();
    void render();
    void show();
    /// Makes again all that was in a context that has been lost.
    void restore_graphics();
    /// What `render` drew.
    [[nodiscard]] std::string png() const;

private:
    struct Sdl {
        explicit Sdl(bool offscreen);
        ~Sdl() { SDL_Quit(); }
    };

    Sdl sdl_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, void (*)(SDL_GLContext)> context_{nullptr, SDL_GL_DeleteContext};
};
}  // namespace subpixel::lab
