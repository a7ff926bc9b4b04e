#include "subpixel/jobs/export.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "plots/run_plot.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/formats/trace.hpp"

namespace subpixel {
namespace {
constexpr std::size_t frames_between_reports = 1 << 18;

std::vector<const Field*> chosen_columns(const GameInfo& game, std::span<const std::string> names) {
    std::vector<const Field*> columns;
    for (const std::string& name : names) {
        if (name == "frame" || name == "input" || name == "input2") continue;  // Every trace begins with these.
        const Field* field = name == lag_column.name ? &lag_column : &game.field(name);
        if (std::find(columns.begin(), columns.end(), field) != columns.end())
            throw Error(fmt::format("{} is there twice; name each field once", in_quotes(name)));
        columns.push_back(field);
    }
    if (columns.empty()) throw Error("name at least one field, as in x,y");
    return columns;
}

std::vector<const Field*> usual_columns(const Engine& engine, std::span<const Input> inputs) {
    std::vector<const Field*> columns = engine.columns();
    const auto is_lag = [](const Field* field) { return field->name == lag_column.name; };
    if (has_lag(inputs) && std::none_of(columns.begin(), columns.end(), is_lag)) columns.push_back(&lag_column);
    return columns;
}
}  // namespace

std::vector<std::string> ExportRequest::column_names() const {
    std::vector<std::string> names;
    for (const std::string& list : columns) {
        for (const std::string& name : split_keys(list)) names.push_back(plain_name(name));
    }
    return names;
}

Exports::Exports(const Scenario& scenario, const ExportRequest& request, Outputs& outputs)
    : scenario_(scenario),
      columns_(scenario.engine->columns()),
      chosen_(!request.columns.empty()),
      trace_(outputs.add_if(request.trace, FileKind::trace)),
      plot_(outputs.add_if(request.plot, FileKind::plot)) {
    if (chosen_) at_place("--columns", [&] { columns_ = chosen_columns(scenario.game(), request.column_names()); });
}

Snapshot Exports::write(std::span<const Input> inputs, const Control& control, const std::function<std::string()>& plot,
                        const std::function<void(const Moment&)>& watch) const {
    const Engine& engine = *scenario_.engine;
    Snapshot state = engine.start();
    std::optional<TraceWriter> trace;
    if (trace_ != nullptr)
        trace.emplace(*trace_, chosen_ ? columns_ : usual_columns(engine, inputs), engine.players(), state.data());
    std::optional<RunPlot> run_plot;
    if (plot_ != nullptr && !plot) run_plot.emplace(scenario_, inputs);

    for (std::size_t i = 0; i < inputs.size(); ++i) {
        if (i % frames_between_reports == frames_between_reports - 1) {
            control.progress({fmt::format("frame {} of {}", i + 1, inputs.size()),
                              static_cast<double>(i) / static_cast<double>(inputs.size())});
        }
        control.throw_if_cancelled();
        const Moment moment{i + 1, inputs[i], engine.step(state.data(), inputs[i]), state.data()};
        if (watch) watch(moment);
        if (trace) trace->add_row(moment.input, moment.state);
        if (run_plot) run_plot->add_frame(moment.frame, moment.state);
    }
    if (trace) trace->finish();
    if (plot_ != nullptr) plot_->write(run_plot ? run_plot->finish(state) : plot());
    return state;
}

void write_trace(OutputFile& file, const Engine& engine, std::span<const Input> inputs) {
    TraceWriter writer(file, usual_columns(engine, inputs), engine.players(), engine.start().data());
    replay(engine, inputs, [&](const Moment& moment) { writer.add_row(moment.input, moment.state); });
    writer.finish();
}
}  // namespace subpixel
