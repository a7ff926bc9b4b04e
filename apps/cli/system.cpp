#include "system.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <filesystem>
#else
#include <unistd.h>
#endif

namespace subpixel::cli {
#ifdef _WIN32
std::vector<std::string> arguments_of(int /*argc*/, char** /*argv*/) {
    // `argv` is in the user's code page, which lacks most letters.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) {
        const std::u8string argument = std::filesystem::path(wide[i]).u8string();
        arguments.emplace_back(argument.begin(), argument.end());
    }
    LocalFree(wide);
    return arguments;
}

void use_plain_output() {
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
}

bool is_terminal(std::FILE* stream) { return _isatty(_fileno(stream)) != 0; }
#else
std::vector<std::string> arguments_of(int argc, char** argv) { return {argv + (argc > 0 ? 1 : 0), argv + argc}; }
void use_plain_output() {}
bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }
#endif
}  // namespace subpixel::cli
