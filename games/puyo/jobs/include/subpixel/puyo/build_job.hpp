#pragma once
#include <optional>
#include <string>
#include <vector>

#include "subpixel/formats/json.hpp"
#include "subpixel/puyo/builder_solo.hpp"
#include "subpixel/puyo/plan.hpp"

// The parts of the `chain` job that ask the chain builder: what to build on a board, and the solo benchmark.
namespace subpixel::puyo {
/// What replaces the builder's usual settings.
struct BuildEffort {
    std::optional<std::int64_t> width{}, depth{}, guesses{};
};

struct BuildAdvice {
    Board board;              ///< After the moves that were placed already.
    std::vector<Pair> pairs;  ///< The others.
    Advice advice;

    [[nodiscard]] bool found() const { return !advice.candidates.empty(); }
};

/// Advice on the first pair that is not placed yet. If cancelled, it is the best so far. Throws Error.
BuildAdvice what_to_build(const Position& position, const BuildEffort& effort, const Control& control = {});

Json to_json(const BuildAdvice& result);
std::string to_text(const BuildAdvice& result);

struct SoloRequest {
    std::int64_t seed = 1;  ///< Of the first game. Each later game has the next.
    std::int64_t games = 1;
    std::int64_t threads = 0;  ///< With 0, one a core.
    BuildEffort effort{};
};

struct SoloGames {
    std::uint32_t first_seed = 0;
    std::vector<SoloGame> games;  ///< At least one.
    bool complete = true;         ///< The job was not cancelled.
};

/// If cancelled, it gives the games from the first up to one that is unfinished or, having none, throws Cancelled.
SoloGames play_solo_games(const SoloRequest& request, const Control& control = {});

Json to_json(const SoloGames& result);
std::string to_text(const SoloGames& result);
}  // namespace subpixel::puyo
