#pragma once
#include <span>
#include <string>
#include <vector>

#include "subpixel/core/control.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/formats/outputs.hpp"
#include "subpixel/jobs/scenario.hpp"

namespace subpixel {
/// The files that can be made of any run.
struct ExportRequest {
    std::optional<Path> trace{};
    std::optional<Path> plot{};
    std::vector<std::string> columns{};  ///< The trace's fields, in place of the scenario's usual ones.

    /// `columns`, with any lists such as "x,y" taken apart.
    [[nodiscard]] std::vector<std::string> column_names() const;
};

/// Those files, from before the run is known until they are written.
class Exports {
public:
    /// Throws Error for a bad name or column. `scenario` and `outputs` must outlive this.
    Exports(const Scenario& scenario, const ExportRequest& request, Outputs& outputs);

    /// Plays the run once for all the files, shows each step to `watch`, and gives the last state. `plot` draws
    /// something in place of the usual plot.
    Snapshot write(std::span<const Input> inputs, const Control& control, const std::function<std::string()>& plot = {},
                   const std::function<void(const Moment&)>& watch = {}) const;
    /// The fields that the trace has.
    [[nodiscard]] const std::vector<const Field*>& columns() const { return columns_; }

private:
    const Scenario& scenario_;
    std::vector<const Field*> columns_;
    bool chosen_;  ///< The request named the columns.
    OutputFile* trace_;
    OutputFile* plot_;
};

/// Streams the trace of a run, with the engine's usual columns, and `lag` if the input has any.
void write_trace(OutputFile& file, const Engine& engine, std::span<const Input> inputs);

/// What the user should know about a route, each cause once, with the frame on which it first applies. It is
/// played from `start`, or from the scenario's start if that is empty.
std::vector<std::string> route_cautions(const Scenario& scenario, std::span<const Input> inputs,
                                        const Snapshot& start = {});
}  // namespace subpixel
