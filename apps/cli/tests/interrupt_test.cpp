#include "subpixel/testing/support.hpp"

namespace subpixel::testing {
namespace {
TEST(Interrupt, ASignalLeavesNoFileBehind) {
    for (const std::string signal : {"INT", "TERM"}) {
        Scratch scratch;
        // The plot goes to a pipe that nobody opens, so the job waits there with its trace written and not committed.
        const std::string script = R"(mkfifo "$2/plot"
            (until test -s "$2"/*.tmp; do kill -0 $$ || exit; sleep 0.01; done; kill -)" +
                                   signal + R"( $$) &
            exec "$1" run examples/tmnt/gap.toml --keys 'R*5000' --trace "$2/trace.csv" --plot "$2/plot")";
        EXPECT_EQ(run_program({"sh", "-c", script, "sh", subpixel_path(), scratch / ""}).status, -1) << signal;
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / ""), {}), 1) << signal;
    }
}
}  // namespace
}  // namespace subpixel::testing
