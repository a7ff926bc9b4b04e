#include "textures.hpp"

#include <SDL_opengl.h>

#include <algorithm>
#include <cstdint>
#include <map>

namespace subpixel::lab {
namespace {
struct Texture {
    explicit Texture(const draw::Bitmap& bitmap) {
        GLint longest_side = 0;
        glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest_side);
        if (std::max(bitmap.width, bitmap.height) > longest_side) return;
        glGenTextures(1, &name);
        glBindTexture(GL_TEXTURE_2D, name);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, bitmap.width, bitmap.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     bitmap.rgba.data());
    }
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture() { glDeleteTextures(1, &name); }

    GLuint name = 0;
};

std::map<std::shared_ptr<const draw::Bitmap>, Texture> textures;
}  // namespace

ImTextureID texture_of(const std::shared_ptr<const draw::Bitmap>& bitmap) {
    const GLuint name = textures.try_emplace(bitmap, *bitmap).first->second.name;
    return reinterpret_cast<ImTextureID>(std::uintptr_t{name});  // NOLINT(performance-no-int-to-ptr): ImGui's way.
}

void free_unused_textures() {
    std::erase_if(textures, [](const auto& entry) { return entry.first.use_count() == 1; });
}

void free_all_textures() { textures.clear(); }
}  // namespace subpixel::lab
