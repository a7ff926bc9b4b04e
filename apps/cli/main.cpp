#include "command.hpp"
#include "long_job.hpp"
#include "system.hpp"

int main(int argc, char** argv) {
    using namespace subpixel::cli;
    use_plain_output();
    handle_signals();
    return static_cast<int>(run_command_line(arguments_of(argc, argv)));
}
