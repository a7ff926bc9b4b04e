#include "subpixel/jobs/timing.hpp"

#include <ctime>

#include "subpixel/core/replay.hpp"
#include "subpixel/formats/trace.hpp"
#include "subpixel/jobs/verify.hpp"

namespace subpixel {
double cpu_seconds(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

Workload::Workload(std::span<const Path> paths, const Overrides& overrides) {
    LevelCache cache;
    for (const Path& path : find_cases(paths)) {
        try {
            const Scenario scenario = load_scenario(path, overrides, &cache);
            cases_.push_back({scenario.engine, read_trace_inputs(trace_beside(path)), scenario.engine->start()});
            frames_ += cases_.back().inputs.size();
        } catch (const Unavailable&) {
            ++skipped_;
        }
    }
    if (frames_ == 0) throw Error("there is no frame to time: the traces are empty, or need --disassembly DIR");
}

void Workload::play() {
    for (const Case& each : cases_) {
        state_ = each.start;
        each.engine->run(state_.data(), each.inputs, nullptr, nullptr);
    }
}

void Workload::play_frame_by_frame() {
    for (const Case& each : cases_) {
        state_ = each.start;
        for (const Input input : each.inputs) each.engine->step(state_.data(), input);
    }
}

std::uint64_t Workload::signature() const {
    Signature signature;
    for (const Case& each : cases_) signature.add(*each.engine, each.inputs);
    return signature.value();
}
}  // namespace subpixel
