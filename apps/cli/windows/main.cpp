#include <windows.h>

#include <filesystem>

#include "command_line.hpp"
#include "console.hpp"

namespace subpixel::cli {
namespace {
/// After a double click or a drop, the console was made for this program alone, and closes when it ends.
bool has_own_console() {
    DWORD process = 0;
    return is_terminal(stdin) && is_terminal(stdout) && GetConsoleProcessList(&process, 1) == 1;
}

int run_from_explorer(std::vector<std::string> dropped) {
    dropped.insert(dropped.begin(), dropped.empty() ? "--help" : "run");
    const int status = run_command_line(dropped);
    write_text(stdout,
               "\nThis program is for a command prompt: open its folder in Explorer, type cmd in\n"
               "the address bar, and then type subpixel. To play, start subpixel-lab instead.\n"
               "Press Enter to close this window.");
    std::getchar();
    return status;
}
}  // namespace
}  // namespace subpixel::cli

/// Not `main`, whose arguments are in a code page that may lack most letters.
int wmain(int argc, wchar_t** argv) {
    using namespace subpixel::cli;
    std::vector<std::string> arguments;
    for (int i = 1; i < argc; ++i) arguments.push_back(std::filesystem::path(argv[i]).string());
    const bool has_command = argc > 1 && !std::filesystem::path(argv[1]).is_absolute();
    return !has_command && has_own_console() ? run_from_explorer(arguments) : run_command_line(arguments);
}
