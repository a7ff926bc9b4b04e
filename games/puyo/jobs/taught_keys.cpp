#include "subpixel/puyo/taught_keys.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "subpixel/analysis/window.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/puyo/coaching.hpp"
#include "subpixel/puyo/match.hpp"

namespace subpixel::puyo {
namespace {
static_assert(few_frames == 4 && usual_jitter_ms == 60, "taught_legend states these");

/// Each timed hold makes `window` some thirty times slower, and with this many the chance is small already.
constexpr std::size_t most_timed_holds = 3;

/// A tap is taken as made, and so is the gap between two taps. Any other hold of Down or of nothing has to be timed,
/// except for the last Down, which may go on for ever.
Pattern pattern_for(const Route& route) {
    Pattern pattern;
    for (const Input& input : route.keys) {
        if (pattern.runs.empty() || pattern.runs.back().input != input) pattern.runs.push_back({input});
        pattern.runs.back().shortest = ++pattern.runs.back().longest;
    }
    if (pattern.runs.back().input == Input(button::down)) pattern.runs.pop_back();

    std::vector<Pattern::Run*> holds;
    for (std::size_t i = 0; i < pattern.runs.size(); ++i) {
        Pattern::Run& run = pattern.runs[i];
        const bool is_down = run.input == Input(button::down);
        const bool lets_go = is_down && !pattern.runs[i + 1].input.pads[0].any(button::down);
        if (lets_go || (run.longest > 1 && (is_down || run.input == Input()))) holds.push_back(&run);
    }
    std::stable_sort(holds.begin(), holds.end(), [](auto* a, auto* b) { return a->longest > b->longest; });
    for (Pattern::Run* hold : std::span(holds).first(std::min(holds.size(), most_timed_holds))) hold->ranged = true;

    const std::size_t enough = static_cast<std::size_t>(route.frames) + few_frames + 1;
    pattern.runs.push_back({button::down, enough, enough});
    return pattern;
}

KeysChance chance_of(const Engine& engine, const Objective& objective, const Route& route) {
    // The scan that shows the pair to be on the board comes a frame after it is.
    const subpixel::Move move{pattern_for(route), objective, route.frames + few_frames + 1};
    KeysChance result;
    for (const Pattern::Run& run : move.pattern.runs)
        result.pattern += (result.pattern.empty() ? "" : " ") + to_string(run);
    result.chance = start_window(engine, move, usual_jitter_ms, 1)->complete().chance();
    return result;
}

std::string chance_text(const KeysChance& keys) {
    return keys.chance < 0.005 ? "<1%" : fmt::format("{:.0f}%", 100 * keys.chance);
}
}  // namespace

TaughtKeys teach_keys(const RuleSet& rules, const Turn& turn, Placement placement, const Route& fastest) {
    constexpr Pair pair{Cell::red, Cell::green};
    const auto engine = make_engine(rules, {.first = {.board = turn.board, .speed = turn.speed, .pairs = {pair}}});
    Board placed = turn.board;
    place(placed, pair, placement);
    const Objective objective{{parse_condition(engine->game(), "phase == scan"),
                               parse_condition(engine->game(), "board == " + to_string(placed))}};

    TaughtKeys taught{simplest_route(turn, placement, fastest), chance_of(*engine, objective, fastest), {}};
    taught.of_simplest =
        taught.simplest.keys == fastest.keys ? taught.of_fastest : chance_of(*engine, objective, taught.simplest);
    return taught;
}

Json to_json(const TaughtKeys& taught) {
    const Json simplest{{"frames", taught.simplest.frames},
                        {"keys", to_keys(taught.simplest.keys)},
                        {"motion_cancel", taught.simplest.cancels},
                        {"chance", taught.of_simplest.chance},
                        {"pattern", taught.of_simplest.pattern}};
    return {{"chance", taught.of_fastest.chance}, {"pattern", taught.of_fastest.pattern}, {"simplest", simplest}};
}

std::vector<std::string> taught_headings() { return {"chance", "simplest keys", "frames", "chance"}; }

std::vector<std::string> taught_cells(const TaughtKeys& taught) {
    return {chance_text(taught.of_fastest), to_keys(taught.simplest.keys), std::to_string(taught.simplest.frames),
            chance_text(taught.of_simplest)};
}
}  // namespace subpixel::puyo
