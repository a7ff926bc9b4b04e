#include "subpixel/jobs/diff.hpp"

#include <random>

#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using testing::contains;

std::string log_of(std::size_t first_frame, std::span<const std::size_t> xs) {
    std::string csv = "frame,x,x_sub,board\n";
    for (const std::size_t& x : xs) {
        const bool has_board = x % 50 == 0 || &x == xs.data();
        csv += std::to_string(first_frame++) + "," + std::to_string(x) + (has_board ? ",64,full\n" : ",64,\n");
    }
    return csv;
}

std::vector<std::size_t> random_places() {
    std::mt19937 random(1);
    std::vector<std::size_t> xs(9000);
    for (std::size_t& x : xs) x = random() % 1000;
    return xs;
}

TEST(Diff, FindsEachKindOfPartingWithFewRowsInMemory) {
    testing::Scratch scratch;
    const std::vector<std::size_t> xs = random_places();
    const Path whole = scratch.write("whole.csv", log_of(1, xs));
    int turn = 0;
    const auto report_on = [&](const std::string& other) {
        DiffRequest request{.paths = {whole, scratch.write("other.csv", other)}};
        if (++turn % 2 == 0) std::swap(request.paths[0], request.paths[1]);
        if (turn % 4 < 2) request.tolerance = 0.1;
        if (turn % 5 == 0) request.plot = scratch / "diff.svg";
        const DiffResult result = diff(request);
        EXPECT_LT(result.tables[0].rows + result.tables[1].rows, 400U);
        return to_text(result);
    };

    // Files are read 4,096 rows at a time.
    for (const std::size_t at : {3, 4000, 4095, 4096, 8193}) {
        std::vector<std::size_t> lagged = xs;
        lagged.insert(lagged.begin() + static_cast<std::ptrdiff_t>(at), 120, xs[at - 1]);
        const std::string lag = report_on(log_of(1, lagged));
        EXPECT_TRUE(contains(lag, "differ on frame " + std::to_string(at + 1) + ": x"));
        EXPECT_TRUE(contains(lag, "other.csv has 120 lag frames"));
        EXPECT_TRUE(contains(report_on(log_of(1, std::span(xs).first(at))),
                             "other.csv ends, after frame " + std::to_string(at) + "."));
        EXPECT_TRUE(contains(report_on(log_of(at + 1, std::span(xs).subspan(at))),
                             "agree on all " + std::to_string(xs.size() - at) + " frames"));
    }
}

TEST(Diff, APlotShowsTheRowsThatWereDropped) {
    testing::Scratch scratch;
    std::vector<std::size_t> xs = random_places();
    const Path first = scratch.write("first.csv", log_of(1, xs));
    ++xs[10];
    xs.back() = 50'000;
    diff({.paths = {first, scratch.write("second.csv", log_of(1, xs))}, .plot = scratch / "diff.svg"});
    const std::string svg = testing::contents_of(scratch / "diff.svg");
    EXPECT_TRUE(contains(svg, ">frame 11: x<"));
    EXPECT_TRUE(contains(svg, ">9000<"));   // On the axis of time.
    EXPECT_TRUE(contains(svg, ">50000<"));  // On that of x.
}
}  // namespace
}  // namespace subpixel
