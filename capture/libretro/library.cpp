#include "libretro/library.hpp"

#include <fmt/core.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

#include "subpixel/core/error.hpp"

namespace subpixel::libretro {
namespace {
#ifdef _WIN32
constexpr std::string_view cure = "give --core a 64-bit libretro core, such as genesis_plus_gx_libretro.dll";

void* open_library(const Path& path) {
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, nullptr);  // Else a file that is no library opens a dialog.
    // The flag makes Windows look beside the core for the libraries that it needs.
    return LoadLibraryExW(path.c_str(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH);
}
std::string library_error() { return std::system_category().message(static_cast<int>(GetLastError())); }
void close_library(void* handle) { FreeLibrary(static_cast<HMODULE>(handle)); }
void* find_symbol(void* handle, const char* name) {
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle), name));
}
#else
constexpr std::string_view cure = "give --core a libretro core for this machine, such as genesis_plus_gx_libretro.so";

void* open_library(const Path& path) { return dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL); }
std::string library_error() { return dlerror(); }
void close_library(void* handle) { dlclose(handle); }
void* find_symbol(void* handle, const char* name) { return dlsym(handle, name); }
#endif
}  // namespace

Library::Library(const Path& path) : path_(path) {
    const InputFile readable(path);
    // Without a folder in the name, the system's own folders would be searched instead.
    handle_.reset(open_library(std::filesystem::absolute(path).make_preferred()));
    if (!handle_) {
        const std::string reason = library_error();
        throw Error(fmt::format("{}: cannot load it ({}); {}", path.string(), reason, cure));
    }
    if (const unsigned version = find<decltype(retro_api_version)>("retro_api_version")();
        version != RETRO_API_VERSION) {
        throw Error(fmt::format("{}: it speaks version {} of libretro, and we speak {}; {}", path.string(), version,
                                RETRO_API_VERSION, cure));
    }
}

void Library::Close::operator()(void* handle) const { close_library(handle); }

void* Library::address_of(const char* name) const {
    void* address = find_symbol(handle_.get(), name);
    if (address == nullptr) throw Error(fmt::format("{}: this library has no {}; {}", path_.string(), name, cure));
    return address;
}
}  // namespace subpixel::libretro
