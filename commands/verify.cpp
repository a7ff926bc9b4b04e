#include "subpixel/jobs/verify.hpp"

#include "shared_options.hpp"

namespace subpixel::commands {
namespace {
struct Verify {
    VerifyRequest request;

    void declare(Options& options) {
        options.add("PATH", request.paths, "Cases, or folders to search for them");
        options.require("PATH");
        add_override_options(options, request.overrides);
        options.add("--resync", request.resync, "After each mismatch, go on from the recorded row, and list them all");
        options.json_help = "Print the counts and mismatches as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) const {
        const VerifyResult result = verify(request, caller.control);
        Report report = report_of(result, result.passed());
        report.errors = result.errors;
        return report;
    }
};
}  // namespace

const CommandInfo verify_command{
    .name = "verify",
    .help = "Check that the mechanics match recordings of the real games",
    .about =
        "A case is a scenario, NAME.toml, with its recording, NAME.csv, beside it. Each is replayed, "
        "and its first wrong frame is named.",
    .example = "verify reference/tmnt",
    .make = make<Verify>,
};
}  // namespace subpixel::commands
