#include "subpixel/jobs/export.hpp"

#include <fmt/core.h>

#include <set>

#include "subpixel/core/replay.hpp"
#include "subpixel/formats/trace.hpp"

namespace subpixel {
void write_trace(const Engine& engine, std::span<const Input> inputs, const Path& path,
                 std::span<const Path> inputs_read) {
    OutputFile file(path, inputs_read);
    TraceWriter writer(file, engine.columns(), engine.players(), engine.start().data());
    replay(engine, inputs, [&](const Moment& moment) { writer.add_row(moment.input, moment.state); });
    writer.finish();
}

std::vector<std::string> route_cautions(const Scenario& scenario, std::span<const Input> inputs) {
    std::set<std::string> seen;
    std::vector<std::string> cautions;
    replay(*scenario.engine, inputs, [&](const Moment& moment) {
        const std::optional<std::string> caution = scenario.stage->caution(moment.state);
        if (caution && seen.insert(*caution).second)
            cautions.push_back(fmt::format("frame {}: {}", moment.frame, *caution));
    });
    return cautions;
}
}  // namespace subpixel
