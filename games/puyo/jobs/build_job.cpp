#include "subpixel/puyo/build_job.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "subpixel/analysis/workers.hpp"
#include "subpixel/core/domain.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/puyo/links.hpp"
#include "subpixel/puyo/panels.hpp"

namespace subpixel::puyo {
namespace {
constexpr std::size_t candidates_shown = 5;
constexpr std::int64_t most_solo_games = 100'000;

BuildSettings settings_for(const BuildEffort& effort) {
    const auto checked = [](std::string_view name, std::optional<std::int64_t> given, int usual, int most) {
        range(1, most).check(name, given.value_or(usual));
        return static_cast<int>(given.value_or(usual));
    };
    const BuildSettings usual;
    return {.width = checked("--width", effort.width, usual.width, BuildSettings::most_width),
            .depth = checked("--depth", effort.depth, usual.depth, BuildSettings::most_depth),
            .guesses = checked("--guesses", effort.guesses, usual.guesses, BuildSettings::most_guesses)};
}

Json size_json(Chain chain) { return {{"chains", chain.links}, {"score", chain.score}}; }

Json candidate_json(const Candidate& candidate) {
    Json trigger;
    if (candidate.trigger) {
        const auto& [colour, x, puyos, chain] = *candidate.trigger;
        trigger = {{"colour", cell_letters.substr(static_cast<std::size_t>(colour), 1)}, {"x", x}, {"puyos", puyos}};
        trigger.update(size_json(chain));
    }
    return {{"x", candidate.placement.x},          {"rotation", candidate.placement.rotation},
            {"expected", candidate.expected},      {"survives", candidate.survives},
            {"fires", size_json(candidate.fired)}, {"trigger", trigger},
            {"best", size_json(candidate.best)},   {"why", why(candidate)}};
}

std::string advised_link(const BuildAdvice& result) {
    Position position{result.board};
    if (result.found()) position.moves.push_back({result.pairs.front(), result.advice.candidates.front().placement});
    return puyop_link(position);
}

std::string solo_link(const SoloGame& game) {
    Position position;
    for (const auto& [pair, placement] : game.moves) position.moves.push_back({pair, placement});
    return puyop_link(position);
}

struct SoloSummary {
    int median = 0;
    std::size_t on_target = 0;
};

SoloSummary summary_of(const SoloGames& result) {
    std::vector<int> scores;
    scores.reserve(result.games.size());
    for (const SoloGame& game : result.games) scores.push_back(game.best.score);
    std::sort(scores.begin(), scores.end());
    return {(scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2,
            static_cast<std::size_t>(scores.end() - std::lower_bound(scores.begin(), scores.end(), solo_target))};
}
}  // namespace

BuildAdvice what_to_build(const Position& position, const BuildEffort& effort, const Control& control) {
    BuildAdvice result{after_given_moves(position), {}, {}};
    for (const Move& move : position.moves) {
        if (!move.placement) result.pairs.push_back(move.pair);
    }
    if (result.pairs.empty()) throw Error("there is no pair to build with; give those in sight, such as --pairs RG,BY");
    if (Board popped = result.board; resolve(popped).links > 0) {
        throw Error("the board has a group that pops already; give it as it is once that chain is over");
    }
    constexpr double report_seconds = 0.1;
    Builder builder(result.board, result.pairs, settings_for(effort));
    for (Deadline report(report_seconds); !control.cancelled() && builder.step();) {
        if (!report.has_passed()) continue;
        control.progress({"looking ahead"});
        report = Deadline(report_seconds);
    }
    result.advice = builder.advice();
    return result;
}

Json to_json(const BuildAdvice& result) {
    Json candidates = Json::array();
    for (const Candidate& candidate : result.advice.candidates) candidates.push_back(candidate_json(candidate));
    return {{"found", result.found()},
            {"pair", to_string(result.pairs.front())},
            {"candidates", candidates},
            {"fire_now", result.advice.fire_now ? candidate_json(*result.advice.fire_now) : Json()},
            {"link", advised_link(result)}};
}

std::string to_text(const BuildAdvice& result) {
    if (!result.found()) return "No move: the cell where pairs appear is filled\n";
    const auto& [candidates, fire_now] = result.advice;
    std::vector<std::vector<std::string>> rows{{"axis, child", "expected", "why"}};
    for (const Candidate& candidate : std::span(candidates).first(std::min(candidates_shown, candidates.size()))) {
        rows.push_back({describe(candidate.placement), std::to_string(candidate.expected), why(candidate)});
    }
    std::string text = fmt::format("Play {} at {}\n{}", to_string(result.pairs.front()),
                                   describe(candidates.front().placement), table_text(rows));
    if (fire_now && *fire_now != candidates.front()) {
        text += fmt::format("To fire now, {} sets off {} for {}.\n", describe(fire_now->placement),
                            count_of(fire_now->fired.links, "link"), count_of(fire_now->fired.score, "point"));
    }
    return text + advised_link(result) + '\n';
}

SoloGames play_solo_games(const SoloRequest& request, const Control& control) {
    range(1, most_solo_games).check("--games", request.games);
    range(0, std::int64_t{UINT32_MAX} - (request.games - 1)).check("--solo", request.seed);
    range(0, INT32_MAX).check("--threads", request.threads);
    const BuildSettings settings = settings_for(request.effort);

    std::vector<std::optional<SoloGame>> games(request.games);
    const Workers::Work play = [&](std::size_t game, std::size_t /*worker*/) {
        try {
            games[game] = play_solo(solo_pairs(static_cast<std::uint32_t>(request.seed + game)), settings, control);
        } catch (const Cancelled&) {
            games[game].reset();
        }
    };
    Workers workers(static_cast<int>(request.threads));
    constexpr double seconds_between_reports = 2;  // Workers idle at the end of a slice, while the last game ends.
    std::size_t next = 0;
    while (!control.cancelled() && !workers.resume(next, games.size(), Deadline(seconds_between_reports), play)) {
        control.progress({fmt::format("{} of {}", next, count_of(games.size(), "game")),
                          static_cast<double>(next) / static_cast<double>(games.size())});
    }

    SoloGames result{static_cast<std::uint32_t>(request.seed), {}};
    for (auto game = games.begin(); game != games.end() && *game; ++game) result.games.push_back(std::move(**game));
    if (result.games.empty()) throw Cancelled();
    result.complete = result.games.size() == games.size();
    return result;
}

Json to_json(const SoloGames& result) {
    Json games = Json::array();
    std::uint32_t seed = result.first_seed;
    for (const SoloGame& game : result.games) {
        games.push_back({{"seed", seed++},
                         {"score", game.best.score},
                         {"chains", game.best.links},
                         {"moves", game.moves.size()},
                         {"died", game.died},
                         {"link", solo_link(game)}});
    }
    const SoloSummary summary = summary_of(result);
    return {{"games", games},
            {"median", summary.median},
            {"target", solo_target},
            {"on_target", summary.on_target},
            {"complete", result.complete}};
}

std::string to_text(const SoloGames& result) {
    std::vector<std::vector<std::string>> rows{{"seed", "score", "chain", "moves", "link"}};
    std::uint32_t seed = result.first_seed;
    for (const SoloGame& game : result.games) {
        rows.push_back({std::to_string(seed++), std::to_string(game.best.score), std::to_string(game.best.links),
                        std::to_string(game.moves.size()) + (game.died ? ", died" : ""), solo_link(game)});
    }
    const SoloSummary summary = summary_of(result);
    return fmt::format("{}Median {}; {} of {} reached {}{}\n", table_text(rows), count_of(summary.median, "point"),
                       summary.on_target, count_of(result.games.size(), "game"), solo_target,
                       result.complete ? "" : " (stopped early)");
}
}  // namespace subpixel::puyo
