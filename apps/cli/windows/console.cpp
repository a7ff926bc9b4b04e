#include "console.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <string>

#include "subpixel/core/text.hpp"

namespace subpixel::cli {
namespace {
HANDLE handle_of(std::FILE* stream) {
    return GetStdHandle(stream == stdin ? STD_INPUT_HANDLE : stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

/// As UTF-16, so that the console's code page neither matters nor has to be changed.
void write_letters(HANDLE console, std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    const int count = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
    DWORD written = 0;
    WriteConsoleW(console, wide.data(), count, &written, nullptr);
}

/// Black on the nearest of the console's 16 colours to one of xterm's 256: a cube of side 6 from 16, and then greys.
WORD on_background(std::int64_t colour) {
    if (colour >= 232) return BACKGROUND_RED | BACKGROUND_GREEN | BACKGROUND_BLUE;
    const std::int64_t cube = colour - 16;
    return BACKGROUND_INTENSITY | (cube / 36 >= 3 ? BACKGROUND_RED : 0) | (cube / 6 % 6 >= 4 ? BACKGROUND_GREEN : 0) |
           (cube % 6 >= 3 ? BACKGROUND_BLUE : 0);
}
}  // namespace

void use_plain_output() { _setmode(_fileno(stdout), _O_BINARY); }

/// Not `_isatty`, which says yes to NUL.
bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

void write_text(std::FILE* stream, std::string_view text) {
    HANDLE console = handle_of(stream);
    CONSOLE_SCREEN_BUFFER_INFO usual{};
    if (GetConsoleScreenBufferInfo(console, &usual) == 0) {
        if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stream);
        return;
    }
    std::fflush(stream);
    // Older consoles, and Wine's, print ANSI sequences as text. Ours each end in a background colour, or in 0 for none.
    for (std::size_t start = 0, end = 0; (end = text.find('m', start = text.find("\x1b["))) != text.npos;) {
        write_letters(console, text.substr(0, start));
        const std::size_t number = text.find_last_of("[;", end) + 1;
        const std::int64_t colour = parse_integer(text.substr(number, end - number)).value_or(0);
        SetConsoleTextAttribute(console, colour != 0 ? on_background(colour) : usual.wAttributes);
        text.remove_prefix(end + 1);
    }
    write_letters(console, text);
}
}  // namespace subpixel::cli
