#include "host.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <memory>

#include "subpixel/core/error.hpp"

namespace subpixel::lab {
namespace {
using SdlText = std::unique_ptr<char, void (*)(void*)>;

Path examples_beside_program() {
#ifdef _WIN32
    constexpr const char* examples = "examples";
#else
    constexpr const char* examples = "../share/subpixel/examples";
#endif
    const SdlText folder(SDL_GetBasePath(), SDL_free);
    return (Path(folder ? folder.get() : ".") / examples).lexically_normal();
}

Path store_of_user() {
    const SdlText folder(SDL_GetPrefPath("", "subpixel"), SDL_free);
    if (!folder) throw Error(fmt::format("there is no folder to unpack it in: {}", SDL_GetError()));
    return Path(folder.get()) / "received";
}

void copy_with_sdl(const std::string& text) {
    if (SDL_SetClipboardText(text.c_str()) != 0) throw Error(fmt::format("cannot copy it: {}", SDL_GetError()));
}
}  // namespace

Host& host() {
    static const char* const site = SDL_getenv("SUBPIXEL_SITE");
    static Host present{examples_beside_program(), store_of_user, site != nullptr ? site : "", copy_with_sdl};
    return present;
}
}  // namespace subpixel::lab
