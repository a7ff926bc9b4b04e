#include "subpixel/puyo/versus_job.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <ctime>

#include "subpixel/core/text.hpp"
#include "subpixel/puyo/match.hpp"

namespace subpixel::puyo {
namespace {
void check_versus(const Scenario& scenario, const VersusRequest& request) {
    const auto& [first, second] = request.strengths;
    if (&scenario.game() != games().front())
        throw Error(
            fmt::format("only puyo-tsu has a computer player, and this scenario is of {}", scenario.game().name));
    if (scenario.engine->players() != 2) throw Error("a match needs two players; add a line [p2] to the scenario");
    if (!first && !second) throw Error("give a computer one side or both, as in --p2 hard");
    if (first && second && request.input.given())
        throw Error("computers hold both pads, so no keys are read; leave out --p1 or --p2");
    if (request.matches.value_or(1) > 1 && (request.exports.trace || request.exports.plot))
        throw Error("--trace and --plot are of one match; leave out --matches, and put its seed in the scenario");
}

/// Plays until a player loses. `inputs` come with the pads that no computer holds, and leave with all that was played.
PlayedMatch play_match(const Engine& engine, std::vector<Input>& inputs, std::size_t max_frames, VersusResult& result,
                       const Control& control) {
    const Rules rules = engine.rules().as<Rules>();
    State state;
    std::memcpy(&state, engine.start().data(), sizeof state);
    std::array<std::optional<Computer>, 2> computers;
    for (int i = 0; i < 2; ++i) {
        if (result.strengths[i]) computers[i].emplace(*result.strengths[i], i);
    }
    const auto has_lost = [&state](int player) { return state.players[player].phase == Phase::dead; };

    PlayedMatch match;
    for (; match.frames < max_frames && !has_lost(0) && !has_lost(1) && !control.cancelled(); ++match.frames) {
        Input& input = match.frames < inputs.size() ? inputs[match.frames] : inputs.emplace_back();
        for (int i = 0; i < 2; ++i) {
            if (!computers[i]) continue;
            const std::clock_t start = std::clock();
            input.pads[i] = computers[i]->play(state, rules);
            result.slowest_frame_ms =
                std::max(result.slowest_frame_ms, 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        }
        engine.step(&state, input);
        for (int i = 0; i < 2; ++i)
            match.longest_chains[i] = std::max<int>(match.longest_chains[i], state.players[i].chain);
    }
    inputs.resize(match.frames);
    if (has_lost(0) != has_lost(1)) match.winner = int{has_lost(0)};
    match.scores = {state.players[0].score, state.players[1].score};
    return match;
}

std::string_view holder_name(std::optional<Strength> strength) {
    return strength ? strength_names[static_cast<std::size_t>(*strength)] : "keys";
}
}  // namespace

std::size_t VersusResult::wins(int player) const {
    return static_cast<std::size_t>(std::count_if(matches.begin(), matches.end(),
                                                  [&](const PlayedMatch& match) { return match.winner == player; }));
}

VersusResult versus(const Scenario& scenario, const VersusRequest& request, const Control& control) {
    check_versus(scenario, request);
    VersusResult result;
    for (int i = 0; i < 2; ++i) {
        if (request.strengths[i]) result.strengths[i] = parse_strength(*request.strengths[i]);
    }
    Outputs outputs(request.force, scenario.files);
    const bool reads_keys = !result.strengths[0] || !result.strengths[1];
    const std::vector<Input> given =
        reads_keys ? load_inputs(scenario, request.input, outputs, control) : std::vector<Input>{};
    const Exports exports(scenario, request.exports, outputs);

    const Domain seeds = range(0, UINT32_MAX);
    auto seed = static_cast<std::uint32_t>(scenario.document.value_or("seed", seeds, power_on_seed));
    const std::int64_t count = request.matches.value_or(1);
    const auto max_frames = static_cast<std::size_t>(request.max_frames.value_or(default_match_frames));
    std::vector<Input> inputs;
    for (std::int64_t i = 0; i < count && !control.cancelled(); ++i, ++seed) {
        Node document = scenario.document;
        document.set("seed", Node::of_value(seeds, seed));
        const auto engine =
            i == 0 ? scenario.engine : make_scenario(std::move(document), scenario.path, scenario.overrides).engine;
        inputs = given;
        result.matches.emplace_back(play_match(*engine, inputs, max_frames, result, control)).seed = seed;
        control.progress({fmt::format("{} to {}", result.wins(0), result.wins(1)),
                          static_cast<double>(i + 1) / static_cast<double>(count)});
    }
    if (control.cancelled()) control.note("play was interrupted");
    if (count == 1) exports.write(inputs, {});
    outputs.commit();
    return result;
}

Json to_json(const VersusResult& result) {
    Json matches = Json::array();
    for (const PlayedMatch& match : result.matches) {
        matches.push_back({{"seed", match.seed},
                           {"frames", match.frames},
                           {"winner", match.winner ? Json(*match.winner + 1) : Json()},
                           {"scores", match.scores},
                           {"longest_chains", match.longest_chains}});
    }
    return {{"players", std::array{holder_name(result.strengths[0]), holder_name(result.strengths[1])}},
            {"wins", std::array{result.wins(0), result.wins(1)}},
            {"matches", matches},
            {"slowest_frame_ms", result.slowest_frame_ms}};
}

std::string to_text(const VersusResult& result) {
    std::vector<std::vector<std::string>> rows{{"seed", "frames", "winner", "scores", "longest chains"}};
    for (const PlayedMatch& match : result.matches) {
        rows.push_back({fmt::format("0x{:08X}", match.seed), std::to_string(match.frames),
                        match.winner ? fmt::format("player {}", *match.winner + 1) : "neither",
                        fmt::format("{} to {}", match.scores[0], match.scores[1]),
                        fmt::format("{} to {}", match.longest_chains[0], match.longest_chains[1])});
    }
    return fmt::format("{}Player 1 ({}) won {}, and player 2 ({}) won {}. The longest thought took {:.1f} ms.\n",
                       table_text(rows), holder_name(result.strengths[0]), result.wins(0),
                       holder_name(result.strengths[1]), result.wins(1), result.slowest_frame_ms);
}
}  // namespace subpixel::puyo
