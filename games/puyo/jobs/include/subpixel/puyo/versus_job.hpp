#pragma once
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "subpixel/formats/json.hpp"
#include "subpixel/jobs/export.hpp"
#include "subpixel/jobs/input_request.hpp"
#include "subpixel/puyo/computer.hpp"

// The `versus` job: matches against a computer player, or between two.
namespace subpixel::puyo {
/// Ten minutes, by which margin time has long since decided a match.
inline constexpr std::int64_t default_match_frames = 36'000;

struct VersusRequest {
    /// Each player's strength, by name. One that has none plays its own pad of `input`, and then nothing.
    std::array<std::optional<std::string>, 2> strengths{};
    InputRequest input{};
    std::optional<std::int64_t> matches{};  ///< On the scenario's seed and those that follow it.
    std::optional<std::int64_t> max_frames{};
    ExportRequest exports{};  ///< Only of a single match.
    bool force = false;
};

struct PlayedMatch {
    std::uint32_t seed = 0;
    std::size_t frames = 0;
    std::optional<int> winner{};  ///< 0 or 1. Nothing if neither player lost, or both did.
    std::array<std::uint32_t, 2> scores{};
    std::array<int, 2> longest_chains{};
};

struct VersusResult {
    std::array<std::optional<Strength>, 2> strengths{};
    std::vector<PlayedMatch> matches{};
    double slowest_frame_ms = 0;  ///< The most processor time that one computer took for one pad.

    [[nodiscard]] std::size_t wins(int player) const;
};

/// If cancelled, it gives the matches so far, the last of them unfinished.
VersusResult versus(const Scenario& scenario, const VersusRequest& request, const Control& control = {});

Json to_json(const VersusResult& result);
std::string to_text(const VersusResult& result);
}  // namespace subpixel::puyo
