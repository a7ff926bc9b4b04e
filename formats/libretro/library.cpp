#include "libretro/library.hpp"

#include <dlfcn.h>
#include <fmt/core.h>
#include <unistd.h>

#include "subpixel/core/error.hpp"

namespace subpixel::libretro {
namespace {
constexpr std::string_view cure = "give --core a libretro core for this machine, such as genesis_plus_gx_libretro.so";
}  // namespace

Library::Library(const Path& path) : path_(path) {
    const InputFile readable(path);
    // Without a slash in the name, dlopen would search the system's folders instead.
    handle_.reset(dlopen(std::filesystem::absolute(path).c_str(), RTLD_NOW | RTLD_LOCAL));
    if (!handle_) throw Error(fmt::format("{}: cannot load it ({}); {}", path.string(), dlerror(), cure));
    if (const unsigned version = find<decltype(retro_api_version)>("retro_api_version")();
        version != RETRO_API_VERSION) {
        throw Error(fmt::format("{}: it speaks version {} of libretro, and we speak {}; {}", path.string(), version,
                                RETRO_API_VERSION, cure));
    }
}

void Library::Close::operator()(void* handle) const { dlclose(handle); }

void* Library::address_of(const char* name) const {
    void* address = dlsym(handle_.get(), name);
    if (address == nullptr) throw Error(fmt::format("{}: this library has no {}; {}", path_.string(), name, cure));
    return address;
}

DivertedOutput::DivertedOutput() : original_(dup(STDOUT_FILENO)) {
    std::fflush(stdout);
    dup2(STDERR_FILENO, STDOUT_FILENO);
}

DivertedOutput::~DivertedOutput() {
    std::fflush(stdout);
    dup2(original_, STDOUT_FILENO);
    close(original_);
}
}  // namespace subpixel::libretro
