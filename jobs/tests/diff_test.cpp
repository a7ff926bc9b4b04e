#include "subpixel/jobs/diff.hpp"

#include <random>

#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
std::string log_of(std::size_t first_frame, std::span<const std::size_t> xs) {
    std::string csv = "frame,x,x_sub,board\n";
    for (const std::size_t x : xs)
        csv += std::to_string(first_frame++) + "," + std::to_string(x) + (x % 50 == 0 ? ",64,full\n" : ",128,\n");
    return csv;
}

TEST(Diff, DroppingTheRowsThatAgreeChangesNoReport) {
    testing::Scratch scratch;
    std::mt19937 random(1);
    std::vector<std::size_t> xs(9000);
    for (std::size_t& x : xs) x = random() % 1000;
    const Path whole = scratch.write("whole.csv", log_of(1, xs));

    // Files are read 4,096 rows at a time.
    for (const std::size_t at : {3, 4000, 4095, 4096, 8193}) {
        std::vector<std::size_t> lagged = xs;
        lagged.insert(lagged.begin() + static_cast<std::ptrdiff_t>(at), 120, xs[at - 1]);
        const std::string late_start = log_of(at + 1, std::span(xs).subspan(at));
        for (const std::string& other : {log_of(1, lagged), log_of(1, std::span(xs).first(at)), late_start}) {
            DiffRequest request{.paths = {whole, scratch.write("other.csv", other)}};
            if (random() % 2 == 0) std::swap(request.paths[0], request.paths[1]);
            if (random() % 2 == 0) request.tolerance = 0.1;
            const DiffResult streamed = diff(request);
            request.plot = scratch / "diff.svg";  // This keeps every row.
            EXPECT_EQ(to_text(streamed), to_text(diff(request)));
            EXPECT_LT(streamed.tables[0].rows + streamed.tables[1].rows, 400U);
        }
    }
}
}  // namespace
}  // namespace subpixel
