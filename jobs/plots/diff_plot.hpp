#pragma once
#include "subpixel/draw/thinner.hpp"
#include "subpixel/jobs/diff.hpp"
#include "subpixel/jobs/plot.hpp"

namespace subpixel {
/// Makes the picture of a diff as its two files are read, so that neither has to be held whole.
class DiffPlot {
public:
    /// Takes one table's rows from `first_row`, which have just been read. Each side may have a thread of its own.
    void add_rows(std::size_t side, const Table& table, std::size_t first_row);
    /// SVG: both runs overlaid, over the scenario's level if there is one, with the divergence marked.
    std::string finish(const DiffResult& diff, const Scenario* scenario);

private:
    /// All that will be drawn of one file.
    struct Sketch {
        std::int64_t rows = 0;
        /// One for each column, since the divergence decides which are shown.
        std::vector<draw::Thinner> lines;
        std::vector<draw::Point> path;  ///< It ends before the first row that has no place.
    };

    [[nodiscard]] draw::LineChart chart_of(const DiffResult& diff, const std::string& name) const;
    void add_paths(Plot& plot, const DiffResult& diff, const Scenario* scenario);

    std::array<Sketch, 2> sketches_;
};
}  // namespace subpixel
