#include "window.hpp"

#include <SDL_opengl.h>
#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl.h>
#include <fmt/core.h>
#include <stb_image_write.h>

#include <vector>

#include "subpixel/core/error.hpp"
#include "textures.hpp"
#include "theme.hpp"
#include "view_limits.hpp"

namespace subpixel::lab {
namespace {
struct Graphics {
    int profile;
    int major;
    int minor;
    const char* shaders;
    const char* missing;
};

#ifdef __EMSCRIPTEN__
constexpr bool in_page = true;
constexpr Graphics graphics{SDL_GL_CONTEXT_PROFILE_ES, 3, 0, "#version 300 es",
                            "The lab draws with WebGL 2, which this browser lacks or has turned off. Turn on graphics "
                            "acceleration in its settings, or try another browser."};
#else
constexpr bool in_page = false;
// 3.2 is the first version in which ImGui can draw more than 65,536 vertices in a window.
constexpr Graphics graphics{SDL_GL_CONTEXT_PROFILE_CORE, 3, 2, "#version 150",
                            "cannot draw with OpenGL 3.2; install a graphics driver, such as Mesa with EGL"};
#endif

/// Most of the desktop, in the design's proportions.
SDL_Point size_for_display() {
    constexpr double share = 0.8;
    SDL_Rect desktop{};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const double fit = std::min(1.0 * desktop.w / design_width, 1.0 * desktop.h / design_height);
    const double scale = std::max(fit * share, std::min(1.0, fit));
    return {std::max(least_width, static_cast<int>(design_width * scale)),
            std::max(least_height, static_cast<int>(design_height * scale))};
}
}  // namespace

Window::Sdl::Sdl(bool offscreen) {
#ifndef _WIN32  // That driver needs EGL, so there the window is only hidden.
    if (offscreen) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
#endif
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");  // Or else Windows stretches the picture on a dense display.
    // With no display, SDL falls back on a driver that shows nothing.
    const std::string_view driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : "dummy";
    if (offscreen || (driver != "offscreen" && driver != "dummy" && driver != "evdev")) return;
    SDL_Quit();
    throw Error(
        "there is no display to open a window on; run it on a desktop, or draw a picture with --screenshot FILE.png");
}

Window::Window(int width, int height, bool offscreen) : sdl_(offscreen) {
    const SDL_Point usual = offscreen ? SDL_Point{design_width, design_height} : size_for_display();
    const SDL_Point size = width > 0 ? SDL_Point{width, height} : usual;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, graphics.major);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, graphics.minor);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, graphics.profile);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window_.reset(SDL_CreateWindow(
        "Subpixel lab", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
        SDL_WINDOW_OPENGL | (offscreen ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE) | SDL_WINDOW_ALLOW_HIGHDPI));
    if (window_) context_.reset(SDL_GL_CreateContext(window_.get()));
    if (!context_) throw Error(in_page ? graphics.missing : fmt::format("{} ({})", graphics.missing, SDL_GetError()));
    if (!in_page) {
        SDL_SetWindowMinimumSize(window_.get(), least_width, least_height);
        SDL_GL_SetSwapInterval(1);
    }

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplSDL2_InitForOpenGL(window_.get(), context_.get());
    ImGui_ImplOpenGL3_Init(graphics.shaders);
    // ImGui has just turned this on, but the click that brings the window forward should not also start a search.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "0");
}

Window::~Window() {
    free_all_textures();
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::begin_frame() {
    free_unused_textures();
    ImGui_ImplSDL2_NewFrame();
    // ImGui asks for the pointer's place on the desktop, which SDL does not update when another program moves it.
    if (SDL_GetMouseFocus() == window_.get()) {
        SDL_Point pointer{};
        SDL_GetMouseState(&pointer.x, &pointer.y);
        ImGui::GetIO().MousePos = vec(pointer.x, pointer.y);
    }
    const bool new_fonts = fit_theme(ImGui::GetIO().DisplaySize);
    ImGui_ImplOpenGL3_NewFrame();
    if (new_fonts) {
        // Only the texture: ImGui 1.86 draws nothing once its buffers have been made a second time.
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
    ImGui::NewFrame();
}

void Window::render() {
    ImGui::Render();
    const ImVec4 page = ImColor(packed(palette::page));
    glClearColor(page.x, page.y, page.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Window::show() { SDL_GL_SwapWindow(window_.get()); }

void Window::restore_graphics() {
    free_all_textures();
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplOpenGL3_Init(graphics.shaders);
}

std::string Window::png() const {
    constexpr int channels = 3;
    int width = 0;
    int height = 0;
    SDL_GL_GetDrawableSize(window_.get(), &width, &height);
    std::vector<std::uint8_t> pixels(static_cast<std::size_t>(width) * height * channels);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());

    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    stbi_flip_vertically_on_write(1);
    stbi_write_force_png_filter = 0;  // Flat colours and repeated letters pack best unfiltered.
    stbi_write_png_compression_level = 64;
    stbi_write_png_to_func(append, &bytes, width, height, channels, pixels.data(), width * channels);
    return bytes;
}
}  // namespace subpixel::lab
