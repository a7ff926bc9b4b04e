#include "subpixel/jobs/bench.hpp"

#include <fmt/core.h>

#include <ctime>

#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/trace.hpp"
#include "subpixel/jobs/cases.hpp"

namespace subpixel {
namespace {
std::unique_ptr<Workload> load_workload(const BenchRequest& request, const Control& control) {
    const std::vector<Path>& paths = request.paths;
    if (paths.size() != 1 || extension_of(paths[0]) != ".csv" || exists(companion(paths[0], ".toml")))
        return std::make_unique<Recordings>(paths, request.overrides, control);
    const Overrides& given = request.overrides;
    if (!given.settings.empty() || !given.codes.empty() || given.disassembly || given.rom)
        throw Error("a table is timed under the stock rules; leave out --set, --code, --disassembly and --rom");
    for (const Adapter& adapter : catalog()) {
        if (adapter.table_workload != nullptr) return adapter.table_workload(paths[0]);
    }
    throw Error(paths[0].string() + ": it has no scenario beside it, and no game in this build times tables");
}

std::string hex_signature(const BenchResult& result) { return fmt::format("{:016x}", result.signature); }
}  // namespace

Recordings::Recordings(std::span<const Path> paths, const Overrides& overrides, const Control& control) {
    LevelCache cache;
    std::size_t skipped = 0;
    for (const Path& path : find_cases(paths)) {
        control.throw_if_cancelled();
        try {
            const Scenario scenario = load_case(path, overrides, cache);
            cases_.push_back({scenario.engine, read_trace_inputs(trace_beside(path)), scenario.engine->start()});
            frames_ += cases_.back().inputs.size();
        } catch (const Unavailable&) {
            ++skipped;
        }
    }
    if (frames_ == 0) throw Error("there is no frame to time: the traces are empty, or need --disassembly or --rom");
    if (skipped > 0) control.note("skipped " + count_of(skipped, "case") + " without a disassembly");
}

void Recordings::play() {
    for (const Case& each : cases_) {
        state_ = each.start;
        each.engine->run(state_.data(), each.inputs, nullptr, nullptr);
    }
}

void Recordings::play_singly() {
    for (const Case& each : cases_) {
        state_ = each.start;
        for (const Input input : each.inputs) each.engine->step(state_.data(), input);
    }
}

std::uint64_t Recordings::signature() const {
    Signature signature;
    for (const Case& each : cases_) signature.add(*each.engine, each.inputs);
    return signature.value();
}

BenchResult bench(const BenchRequest& request, const Control& control) {
    const std::unique_ptr<Workload> workload = load_workload(request, control);
    const std::int64_t repeat = request.repeat.value_or(20);
    if (repeat < 1) throw Error("time at least one pass");
    // Seldom enough not to show in the time.
    const auto passes_between_reports = static_cast<std::int64_t>(1 + 4'000'000 / (1 + workload->items()));
    const std::clock_t start = std::clock();
    for (std::int64_t pass = 1; pass <= repeat; ++pass) {
        if (pass % passes_between_reports == 0) {
            control.progress(
                {fmt::format("pass {} of {}", pass, repeat), static_cast<double>(pass) / static_cast<double>(repeat)});
        }
        control.throw_if_cancelled();
        request.single ? workload->play_singly() : workload->play();
    }
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    const double items = static_cast<double>(repeat) * static_cast<double>(workload->items());
    return {std::string(workload->item()), workload->items(), repeat, seconds * 1e9 / items, workload->signature()};
}

Json to_json(const BenchResult& result) {
    return {{"items", result.items},
            {"ns_per_item", result.ns_per_item},
            {"signature", hex_signature(result)},
            {"repeat", result.repeat}};
}

std::string to_text(const BenchResult& result) {
    return fmt::format("{} x {}: {:.2f} ns a {}, signature {}\n", count_of(result.items, result.item), result.repeat,
                       result.ns_per_item, result.item, hex_signature(result));
}
}  // namespace subpixel
