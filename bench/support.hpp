// What the benchmarks share.
#pragma once
#include <benchmark/benchmark.h>

#include <random>
#include <string>
#include <vector>

#include "subpixel/core/input.hpp"
#include "subpixel/formats/outputs.hpp"
#include "subpixel/jobs/cases.hpp"

namespace subpixel {
/// Times `work`, which returns how many items it did, and reports the time for each.
template <class Work>
void time_items(benchmark::State& timer, Work work) {
    double items = 0;
    while (timer.KeepRunning()) items += static_cast<double>(work());
    timer.counters["per_item"] = {items, benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
}

inline std::vector<Path> reference_cases(const char* folder, std::string_view part_of_name) {
    std::vector<Path> cases = find_cases(std::array{Path("reference") / folder});
    std::erase_if(cases,
                  [&](const Path& path) { return path.filename().string().find(part_of_name) == std::string::npos; });
    return cases;
}

/// Up to 40 steps of running, jumping, spindashing or standing.
inline std::vector<Input> random_move(std::mt19937& random) {
    using namespace button;
    constexpr std::array pads{right, right, right | a, left, left, left | a, down, down | a, Pad{}};
    const Pad pad = pads.at(random() % pads.size());
    return std::vector<Input>(1 + random() % 40, pad);
}

/// Seeded play that no recording has.
inline std::vector<Input> random_inputs(std::size_t frames) {
    std::mt19937 random(1);
    std::vector<Input> inputs;
    while (inputs.size() < frames) {
        const std::vector<Input> move = random_move(random);
        inputs.insert(inputs.end(), move.begin(), move.end());
    }
    inputs.resize(frames);
    return inputs;
}

class TemporaryFolder {
public:
    TemporaryFolder() { std::filesystem::create_directory(path_); }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() { std::filesystem::remove_all(path_); }

    [[nodiscard]] Path operator/(std::string_view name) const { return path_ / name; }

    Path write(std::string_view name, std::string_view bytes) {
        write_file(path_ / name, FileKind::other, bytes, true);
        return path_ / name;
    }

private:
    Path path_ = std::filesystem::temp_directory_path() / ("subpixel-bench-" + std::to_string(std::random_device{}()));
};
}  // namespace subpixel
