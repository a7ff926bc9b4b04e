#pragma once
#include <imgui.h>

#include <memory>

#include "subpixel/draw/art.hpp"

// The graphics card's copies of bitmaps. Like ImGui's fonts, they belong to the one open Window.
namespace subpixel::lab {
/// Null for a bitmap that is too large for the card.
ImTextureID texture_of(const std::shared_ptr<const draw::Bitmap>& bitmap);
/// Frees those whose bitmaps nothing else holds. Call it between frames.
void free_unused_textures();
void free_all_textures();
}  // namespace subpixel::lab
