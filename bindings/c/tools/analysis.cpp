#include "handles.hpp"
#include "subpixel/analysis/solve.hpp"
#include "subpixel/analysis/window.hpp"

using namespace subpixel;
using namespace subpixel::c;

namespace {
struct OwnedSolution : subpixel_solution {
    std::vector<subpixel_input> storage;
};

std::vector<Condition> read_conditions(const GameInfo& game, const char* const* texts, size_t count, const char* name) {
    std::vector<Condition> conditions;
    for (const char* text : read_array<const char*>(texts, count, name)) {
        conditions.push_back(parse_condition(game, required(text, "a condition")));
    }
    return conditions;
}

Objective read_objective(const GameInfo& game, const subpixel_objective* objective) {
    const subpixel_objective given = read(objective, "objective");
    return {read_conditions(game, given.goals, given.goal_count, "goals"),
            read_conditions(game, given.avoid, given.avoid_count, "avoid")};
}

SearchOptions read_options(const subpixel_game& game, const subpixel_search_options* options) {
    constexpr int most_threads = 1024;
    SearchOptions ours{.start = game.state};
    if (options == nullptr) return ours;
    const subpixel_search_options given = read(options, "options");
    range(0, most_threads).check("threads", given.threads);
    if (!(given.time_limit >= 0)) throw Error("time_limit must be 0 or more seconds");
    ours.threads = given.threads;
    if (given.buttons != 0) ours.allowed.buttons = from_c(given.buttons).pads[0];
    if (given.max_frames != 0) ours.max_frames = given.max_frames;
    if (given.memory != 0) ours.memory = given.memory;
    if (given.time_limit != 0) ours.time_limit = given.time_limit;
    return ours;
}
}  // namespace

subpixel_status subpixel_solve(const subpixel_game* game, const subpixel_objective* objective,
                               const subpixel_search_options* options, subpixel_solution** solution) {
    return guard([&] {
        write(solution, nullptr, "solution");
        const Engine& engine = engine_of(game);
        const Solution best = solve(engine, read_objective(engine.game(), objective), read_options(*game, options));
        auto owned = std::make_unique<OwnedSolution>(OwnedSolution{
            {best.found, best.optimal, nullptr, best.inputs.size(), best.states, best.seconds}, to_c(best.inputs)});
        owned->inputs = owned->storage.data();
        write_if_wanted(solution, owned.release());
    });
}

void subpixel_solution_destroy(subpixel_solution* solution) { delete static_cast<OwnedSolution*>(solution); }

subpixel_status subpixel_measure_window(const subpixel_game* game, const char* pattern,
                                        const subpixel_objective* objective, double jitter_ms, subpixel_window* window,
                                        size_t* aim, size_t aim_capacity) {
    return guard([&] {
        const Engine& engine = engine_of(game);
        required(window, "window");
        const Move move{parse_pattern(required(pattern, "pattern"), pad_buttons(engine.game().console)),
                        read_objective(engine.game(), objective)};
        const Window measured = measure_window(engine, move, jitter_ms);
        if (aim != nullptr) write_array(aim, aim_capacity, nullptr, measured.aim);
        write_if_wanted(window, {measured.attempts.size(), measured.successes, measured.chance()});
    });
}
