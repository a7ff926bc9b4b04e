#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "subpixel/core/control.hpp"
#include "subpixel/formats/outputs.hpp"
#include "subpixel/jobs/scenario.hpp"

namespace subpixel {
/// Where a job's input comes from: typed keys, a file or, with neither, the file beside the scenario.
struct InputRequest {
    std::optional<std::string> keys{};
    std::optional<Path> file{};          ///< A trace, key file or movie.
    std::optional<std::int64_t> from{};  ///< The row of the file, counted from 0, at which play begins.

    [[nodiscard]] bool given() const { return keys || file || from; }
};

/// One input for each step. The file that is read, if any, is protected in `outputs`.
std::vector<Input> load_inputs(const Scenario& scenario, const InputRequest& request, Outputs& outputs,
                               const Control& control);
}  // namespace subpixel
