#pragma once
#include "subpixel/draw/thinner.hpp"
#include "subpixel/jobs/plot.hpp"

namespace subpixel {
/// A run as SVG: the level with the path over it, then the game's timelines and the buttons. It is made as the run is
/// played, so that one replay serves it and whatever else is wanted.
class RunPlot {
public:
    /// Both must outlive this.
    RunPlot(const Scenario& scenario, std::span<const Input> inputs);

    /// Call it after each step, in order.
    void add_frame(std::size_t frame, const void* state);
    std::string finish(const Snapshot& last);

private:
    /// A field that is drawn as a line. Speeds are drawn in pixels, so that every game's read alike.
    struct Curve {
        Value (*get)(const void* state);
        double pixels_each;
        draw::Thinner line;
    };
    /// One that is drawn as a row of bands.
    struct Phase {
        const Field* field;
        Value value = absent;
        std::size_t since = 0;
    };

    void add_field(draw::LineChart& chart, const Field& field);
    void end_phase(std::size_t row, std::size_t end);
    void add_milestone(std::size_t frame, draw::Point place, const void* state);
    void add_buttons();

    const Scenario& scenario_;
    std::span<const Input> inputs_;
    Plot plot_;
    std::vector<Curve> curves_;  ///< One for each series, in the charts' order.
    std::vector<Phase> phases_;
    std::vector<draw::Point> milestones_;  ///< The one that he was last near is the last.
};
}  // namespace subpixel
