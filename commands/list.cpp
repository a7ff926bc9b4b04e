#include "handler.hpp"

namespace subpixel::commands {
std::span<const CommandInfo* const> all_commands() {
    static constexpr std::array all = {
        &games_command,   &run_command,    &verify_command, &diff_command, &compare_command,
        &solve_command,   &hunt_command,   &window_command, &tune_command, &patch_command,
        &code_command,    &decode_command, &encode_command,
#ifdef SUBPIXEL_PUYO
        &chain_command,   &versus_command,
#endif
        &convert_command,
#ifdef SUBPIXEL_CAPTURE
        &capture_command, &sync_command,
#endif
        &bench_command,
    };
    return all;
}
}  // namespace subpixel::commands
