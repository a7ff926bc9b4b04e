#include "command_line.hpp"
#include "system.hpp"

int main(int argc, char** argv) { return subpixel::cli::run_command_line(subpixel::cli::arguments_of(argc, argv)); }
