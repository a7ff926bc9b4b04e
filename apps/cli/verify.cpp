#include "subpixel/jobs/verify.hpp"

#include "options.hpp"
#include "output.hpp"

namespace subpixel::cli {
namespace {
struct Verify {
    VerifyRequest request;
    bool json = false;

    void declare(Command& command) {
        command.add("PATH", request.paths, "Scenarios, or folders to search for them");
        command.require("PATH");
        add_override_options(command, request.overrides);
        command.add("--resync", request.resync, "After each mismatch, go on from the recorded row, and list them all");
        command.add("--json", json, "Print the counts and mismatches as JSON");
    }

    [[nodiscard]] Exit run() const {
        const VerifyResult result = verify(request, terminal());
        print_result(result, json);
        for (const std::string& error : result.errors) print_error(error);
        if (!result.errors.empty()) return Exit::bad_input;
        return result.passed() ? Exit::yes : Exit::no;
    }
};

const Registration verify_command(30, "verify", "Replay recordings and compare every cell", handled_by<Verify>);
}  // namespace
}  // namespace subpixel::cli
