#include "subpixel/jobs/export.hpp"

#include <fmt/core.h>

#include <set>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/formats/trace.hpp"

namespace subpixel {
namespace {
std::vector<const Field*> chosen_columns(const Engine& engine, std::span<const std::string> lists) {
    if (lists.empty()) return engine.columns();
    std::vector<const Field*> columns;
    for (const std::string& list : lists) {
        for (const std::string& name : split_keys(list)) {
            const Field* field = &engine.game().field(name);
            columns.push_back(field);
        }
    }
    return columns;
}
}  // namespace

Exports::Exports(const Scenario& scenario, const ExportRequest& request, Outputs& outputs)
    : scenario_(scenario),
      columns_(chosen_columns(*scenario.engine, request.columns)),
      trace_(outputs.add_if(request.trace, FileKind::trace)),
      plot_(outputs.add_if(request.plot, FileKind::plot)) {}

void Exports::write(std::span<const Input> inputs, const Control& control,
                    const std::function<std::string()>& plot) const {
    if (trace_ != nullptr) write_trace(*trace_, *scenario_.engine, inputs, columns_, control);
    if (plot_ != nullptr) plot_->write(plot ? plot() : plot_run(scenario_, inputs));
}

void write_trace(OutputFile& file, const Engine& engine, std::span<const Input> inputs,
                 std::span<const Field* const> columns, const Control& control) {
    TraceWriter writer(file, columns.empty() ? engine.columns() : std::vector(columns.begin(), columns.end()),
                       engine.players(), engine.start().data());
    replay(engine, inputs, [&](const Moment& moment) {
        control.throw_if_cancelled();
        writer.add_row(moment.input, moment.state);
    });
    writer.finish();
}

void write_trace(const Engine& engine, std::span<const Input> inputs, const Path& path,
                 std::span<const Path> inputs_read) {
    OutputFile file(path, inputs_read);
    write_trace(file, engine, inputs);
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
