#pragma once
#include <string>
#include <vector>

#include "subpixel/jobs/scenario.hpp"

namespace subpixel {
/// The first cell of a frame that differs from the recording.
struct Mismatch {
    std::size_t frame = 0;
    std::string field;
    std::string recorded;
    std::string computed;
    Events events;  ///< What our model raised on that frame.
    /// The frames straight after it that differ in the same field, as when he stands on an object that we lack.
    std::size_t repeats = 0;
};

struct Verification {
    std::size_t frames = 0;  ///< Rows compared.
    std::vector<Mismatch> mismatches;
};

/// After a mismatch: stop, or take the recorded row as the state and go on.
enum class OnMismatch : std::uint8_t { stop, resync };

/// Replays a trace's own input and compares every cell.
Verification verify_trace(const Engine& engine, const Path& trace, OnMismatch policy = OnMismatch::stop);

/// Every NAME.toml that has a NAME.csv, at or below `paths`, in order of name.
std::vector<Path> find_cases(std::span<const Path> paths);
}  // namespace subpixel
