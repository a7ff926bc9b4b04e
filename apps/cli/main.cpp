#include "command.hpp"

int main(int argc, char** argv) { return static_cast<int>(subpixel::cli::run_command_line(argc, argv)); }
