#pragma once
#include "subpixel/formats/json.hpp"
#include "subpixel/jobs/export.hpp"
#include "subpixel/jobs/input_request.hpp"

namespace subpixel {
struct RunRequest {
    InputRequest input{};
    ExportRequest exports{};
    bool force = false;  ///< See Outputs.
};

struct RunResult {
    const GameInfo* game = nullptr;
    std::size_t frames = 0;
    std::optional<std::size_t> lost{};  ///< The frame of the player's death.
    Snapshot state{};                   ///< The last.
    std::vector<const Field*> columns{};
    std::vector<std::string> cautions{};  ///< See `route_cautions`.
};

/// Replays an input, and writes its trace or a plot.
RunResult run(const Scenario& scenario, const RunRequest& request, const Control& control = {});

Json to_json(const RunResult& result);
std::string to_text(const RunResult& result);
}  // namespace subpixel
