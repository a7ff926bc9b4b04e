#include "subpixel/jobs/diff.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <exception>

#include "checks/log_reader.hpp"
#include "checks/tolerance.hpp"
#include "plots/diff_plot.hpp"
#include "subpixel/analysis/workers.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/outputs.hpp"
#include "subpixel/formats/trace.hpp"

namespace subpixel {
namespace {
using Logs = std::array<LogReader, 2>;

Renames parse_renames(std::span<const std::string> pairs) {
    Renames renames;
    for (const std::string& pair : pairs) {
        const std::size_t equals = pair.find('=');
        if (equals == std::string::npos)
            throw Error(fmt::format("--map {} needs the form THEIRS=OURS, as in pos_x=x", in_quotes(pair)));
        const std::string ours = plain_name(pair.substr(equals + 1));
        const auto entry = renames.emplace(plain_name(pair.substr(0, equals)), ours).first;
        if (entry->second != ours) throw Error(fmt::format("--map pairs {} twice; keep one", in_quotes(entry->first)));
    }
    return renames;
}

std::string list_of(std::span<const std::string> names) {
    return join(std::vector<std::string_view>(names.begin(), names.end()));
}

void check_pairing(const Logs& logs, const Renames& renames) {
    for (const auto& [theirs, ours] : renames) {
        if (ours == "frame" || (logs[0].has(ours) && logs[1].has(ours))) continue;
        throw Error(fmt::format("--map {}={} pairs nothing: one file needs a column {} and the other {}", theirs, ours,
                                in_quotes(theirs), in_quotes(ours)));
    }
    const std::vector<std::string>& columns = logs[0].columns();
    if (std::none_of(columns.begin(), columns.end(), [&](const std::string& name) { return logs[1].has(name); })) {
        throw Error(fmt::format("the traces share no column ({} against {}); pair them with --map THEIRS=OURS",
                                list_of(columns), list_of(logs[1].columns())));
    }
}

void note_unused_options(const DiffRequest& request, const Control& control) {
    if (request.game && !request.tolerance) control.note("--game does nothing without --tolerance");
    if (!request.plot && (request.scenario || request.overrides.disassembly || request.overrides.rom))
        control.note("the level is only for --plot, so it is not loaded");
}

/// With a tolerance, a fraction is part of its position, whether or not the other file has it.
bool is_compared(const std::string& column, const LogReader& other, const DiffRequest& request) {
    return other.has(column) || (request.tolerance && is_fraction(column));
}

/// Whether there is a frame on which both tables have something in this column.
bool overlaps(const Table& a, const Table& b, const std::string& name) {
    const std::vector<double>& first = a.find(name)->values;
    const std::vector<double>& second = b.find(name)->values;
    for (auto frame = std::max(a.first_frame, b.first_frame); frame < std::min(a.end_frame(), b.end_frame()); ++frame) {
        if (!std::isnan(first[a.row_of(frame)]) && !std::isnan(second[b.row_of(frame)])) return true;
    }
    return false;
}

/// Reads both files in step, a block at a time, and drops the rows that are settled.
class Reading {
public:
    Reading(std::array<Table, 2>& tables, Logs& logs, const DiffRequest& request, const Control& control)
        : tables_(tables), logs_(logs) {
        for (std::size_t side = 0; side < logs.size(); ++side) {
            const auto wanted = [&](const std::string& name) { return is_compared(name, logs.at(1 - side), request); };
            logs.at(side).read_into(tables.at(side), wanted, request.tolerance.has_value());
        }
        if (request.tolerance)
            tolerance_.emplace(request, tables, std::array{std::span(logs[0].columns()), std::span(logs[1].columns())},
                               control);
        if (request.plot) plot.emplace();
        keeps_every_row_ = tolerance_ && tolerance_->needs_every_row();
        blank = shared_columns(tables[0], tables[1]);
        std::erase_if(blank, is_input_column);
    }

    void read_to_end(const Control& control) {
        Workers workers(2);
        for (std::size_t round = 0; !faults_[0] && !(ended_[0] && ended_[1]); ++round) {
            if (round % 16 == 0) control.progress({logs_[0].place()});
            control.throw_if_cancelled();
            const std::array waits{is_ahead(0), is_ahead(1)};
            workers.for_each(2, [&](std::size_t side, std::size_t /*worker*/) {
                if (!ended_.at(side) && !waits.at(side)) read_block(side);
            });
            if (!faults_[0] && !faults_[1]) settle();
        }
        for (const std::exception_ptr& fault : faults_) {
            if (fault) std::rethrow_exception(fault);
        }
        if (tolerance_) tolerance_->prepare();
    }

    std::vector<std::string> blank;  ///< The columns of state in which no frame has had a cell in both files.
    std::optional<DiffPlot> plot;

private:
    static constexpr std::int64_t block_rows = 4096;

    [[nodiscard]] bool is_ahead(std::size_t side) const {
        return !ended_.at(1 - side) && tables_.at(side).end_frame() >= tables_.at(1 - side).end_frame() + block_rows;
    }

    void read_block(std::size_t side) {
        try {
            const std::size_t first_row = tables_.at(side).rows;
            ended_.at(side) = !logs_.at(side).read_rows(block_rows);
            if (tolerance_) tolerance_->convert(side, first_row);
            if (plot) plot->add_rows(side, tables_.at(side), first_row);
        } catch (...) {
            faults_.at(side) = std::current_exception();
            ended_.at(side) = true;
        }
    }

    void settle() {
        Table& a = tables_[0];
        Table& b = tables_[1];
        if (keeps_every_row_ && !(ended_[0] && ended_[1])) return;
        std::erase_if(blank, [&](const std::string& name) { return overlaps(a, b, name); });
        if (keeps_every_row_) return;
        if (tolerance_) tolerance_->prepare();
        const std::size_t shorter = a.end_frame() <= b.end_frame() ? 0 : 1;
        std::optional<std::int64_t> last_frame;
        if (ended_.at(shorter)) last_frame = tables_.at(shorter).end_frame() - 1;
        drop_settled_rows(a, b, last_frame);
    }

    std::array<Table, 2>& tables_;
    Logs& logs_;
    std::optional<Tolerance> tolerance_;
    bool keeps_every_row_ = false;
    std::array<bool, 2> ended_{};
    std::array<std::exception_ptr, 2> faults_;  ///< Kept, so that of two it is the first file's that is reported.
};

void note_what_is_left_out(const DiffResult& result, const Logs& logs, const DiffRequest& request,
                           const Control& control) {
    for (std::size_t side = 0; side < logs.size(); ++side) {
        const std::string name = result.paths.at(side).string();
        std::vector<std::string> alone = logs.at(side).columns();
        std::erase_if(alone,
                      [&](const std::string& column) { return is_compared(column, logs.at(1 - side), request); });
        if (!alone.empty()) control.note(fmt::format("not compared, as only {} has them: {}", name, list_of(alone)));
        const std::int64_t others_first = result.tables.at(1 - side).opening_frame();
        if (result.tables.at(side).opening_frame() < others_first)
            control.note(
                fmt::format("only {} has frames before {}, so the comparison starts there", name, others_first));
    }
}

void check_agreement(const Table& a, const Table& b, std::span<const std::string> blank, const Control& control) {
    std::vector<std::string> state = shared_columns(a, b);
    std::erase_if(state, is_input_column);
    if (blank.size() == state.size()) {
        throw Error(blank.empty()
                        ? "the traces share only their input, so no state was compared; pair their other "
                          "columns with --map THEIRS=OURS"
                        : "no state was compared, since these columns are blank in one file: " + list_of(blank));
    }
    if (!blank.empty()) control.note("not compared, as they are blank in one file: " + list_of(blank));
}

std::optional<Scenario> level_for_plot(const DiffRequest& request, const Control& control) {
    if (request.scenario) return load_scenario(*request.scenario, request.overrides);
    for (const Path& trace : request.paths) {
        const Path path = companion(trace, ".toml");
        try {
            if (exists(path)) return load_scenario(path, request.overrides);
        } catch (const Error& error) {
            control.note(fmt::format("the plot does without this level: {}", error.what()));
        }
    }
    return {};
}
}  // namespace

DiffResult diff(const DiffRequest& request, const Control& control) {
    note_unused_options(request, control);
    Outputs outputs(request.force, request.paths);
    const std::optional<Scenario> scenario = request.plot ? level_for_plot(request, control) : std::nullopt;
    if (scenario) outputs.protect(scenario->files);
    OutputFile* plot = outputs.add_if(request.plot, FileKind::plot);

    const Renames renames = parse_renames(request.names);
    Logs logs{LogReader(request.paths[0], renames), LogReader(request.paths[1], renames)};
    check_pairing(logs, renames);
    DiffResult result{request.paths};
    Reading reading(result.tables, logs, request, control);
    reading.read_to_end(control);
    result.divergence = first_divergence(result.tables[0], result.tables[1]);
    note_what_is_left_out(result, logs, request, control);
    if (!result.divergence) check_agreement(result.tables[0], result.tables[1], reading.blank, control);

    if (plot != nullptr) plot->write(reading.plot->finish(result, scenario ? &*scenario : nullptr));
    outputs.commit();
    return result;
}
}  // namespace subpixel
