// The lab is a windowed program, so Windows gives it no console and does not call `main`.
#include <SDL.h>
#include <windows.h>

#include <cstdio>
#include <filesystem>
#include <vector>

namespace {
bool is_open(DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; }

/// If it was started at a prompt, what is not redirected is printed there.
void join_console() {
    const bool has_output = is_open(STD_OUTPUT_HANDLE);
    const bool has_errors = is_open(STD_ERROR_HANDLE);
    if ((has_output && has_errors) || AttachConsole(ATTACH_PARENT_PROCESS) == 0) return;
    if (!has_output) std::freopen("CONOUT$", "w", stdout);
    if (!has_errors) std::freopen("CONOUT$", "w", stderr);
}
}  // namespace

int wmain(int argc, wchar_t** argv) {
    join_console();
    std::vector<std::string> arguments;
    std::vector<char*> pointers(argc + 1);
    arguments.reserve(argc);
    for (int i = 0; i < argc; ++i) pointers[i] = arguments.emplace_back(std::filesystem::path(argv[i]).string()).data();
    SDL_SetMainReady();
    return SDL_main(argc, pointers.data());  // SDL.h gives main.cpp's `main` this name.
}
