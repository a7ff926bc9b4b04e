#include "canvas.hpp"

#include <SDL.h>
#include <SDL_opengl.h>
#include <backends/imgui_impl_opengl3.h>
#include <fmt/core.h>

#include <algorithm>

#include "painter.hpp"

namespace subpixel::lab {
namespace {
/// Windows links only OpenGL 1.1, so whatever is newer must be asked for by name.
template <class Function>
Function gl_function(const char* name) {
    return reinterpret_cast<Function>(SDL_GL_GetProcAddress(name));
}

void bind_framebuffer(GLuint name) { gl_function<PFNGLBINDFRAMEBUFFERPROC>("glBindFramebuffer")(GL_FRAMEBUFFER, name); }
}  // namespace

Canvas::Canvas(int width, int height) : width_(width), height_(height) {
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glBindTexture(GL_TEXTURE_2D, 0);
    gl_function<PFNGLGENFRAMEBUFFERSPROC>("glGenFramebuffers")(1, &framebuffer_);
    bind_framebuffer(framebuffer_);
    gl_function<PFNGLFRAMEBUFFERTEXTURE2DPROC>("glFramebufferTexture2D")(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                                                                         GL_TEXTURE_2D, texture_, 0);
    const GLenum status = gl_function<PFNGLCHECKFRAMEBUFFERSTATUSPROC>("glCheckFramebufferStatus")(GL_FRAMEBUFFER);
    bind_framebuffer(0);
    if (status == GL_FRAMEBUFFER_COMPLETE) return;
    release();
    throw Error(fmt::format("the graphics card cannot draw a picture of {}x{}; choose a smaller size", width, height));
}

void Canvas::release() {
    gl_function<PFNGLDELETEFRAMEBUFFERSPROC>("glDeleteFramebuffers")(1, &framebuffer_);
    glDeleteTextures(1, &texture_);
}

std::vector<std::uint8_t> Canvas::draw(const Scene& scene) const {
    const ImVec2 size = vec(width_, height_);
    ImDrawList list(ImGui::GetDrawListSharedData());
    list._ResetForNewFrame();
    list.PushTextureID(ImGui::GetIO().Fonts->TexID);
    list.PushClipRect({0, 0}, size);
    list.AddRectFilled({0, 0}, size, packed(palette::page));
    paint(list, scene, {0, 0, size.x, size.y}, 1);
    list._PopUnusedDrawCmd();

    ImDrawList* lists = &list;
    ImDrawData data;
    data.Valid = true;
    data.CmdLists = &lists;
    data.CmdListsCount = 1;
    data.DisplaySize = size;
    data.FramebufferScale = {1, 1};
    const std::ptrdiff_t row = std::ptrdiff_t{4} * width_;
    std::vector<std::uint8_t> pixels(row * height_);
    bind_framebuffer(framebuffer_);
    ImGui_ImplOpenGL3_RenderDrawData(&data);
    glReadPixels(0, 0, width_, height_, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    bind_framebuffer(0);
    // OpenGL gives the bottom row first.
    for (auto top = pixels.begin(), bottom = pixels.end() - row; top < bottom; top += row, bottom -= row)
        std::swap_ranges(top, top + row, bottom);
    return pixels;
}
}  // namespace subpixel::lab
