#include "handles.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/jobs/window.hpp"

using namespace subpixel;
using namespace subpixel::c;

namespace {
struct OwnedSolution : subpixel_solution {
    std::vector<subpixel_input> storage;
};

std::vector<std::string> read_conditions(const char* const* texts, size_t count, const char* name) {
    std::vector<std::string> ours;
    for (const char* text : read_array<const char*>(texts, count, name))
        ours.emplace_back(required(text, "a condition"));
    return ours;
}

ObjectiveRequest read_objective(const subpixel_objective* objective) {
    const subpixel_objective given = read(objective, "objective");
    return {read_conditions(given.goals, given.goal_count, "goals"),
            read_conditions(given.avoid, given.avoid_count, "avoid")};
}

/// The scenario that the game was loaded from, if any, with its present engine.
Scenario present_scenario(const subpixel_game* game) {
    Scenario scenario = required(game, "game")->scenario ? *game->scenario : Scenario();
    scenario.engine = game->engine;
    scenario.adapter = nullptr;  // Loading it again would lose what has been set since.
    return scenario;
}

void read_search_options(const subpixel_search_options& given, Console console, SearchRequest& request) {
    constexpr int most_threads = 1024;
    range(0, most_threads).check("threads", given.threads);
    if (!(given.time_limit >= 0)) throw Error("time_limit must be 0 or more seconds");
    if (given.buttons != 0) request.buttons = to_string(from_c(given.buttons).pads[0] & pad_buttons(console));
    if (given.threads != 0) request.threads = given.threads;
    if (given.max_frames != 0) request.max_frames = std::min(given.max_frames, limits::frames);
    if (given.memory != 0) request.memory = given.memory;
    if (given.time_limit != 0) request.time_limit = given.time_limit;
}
}  // namespace

subpixel_status subpixel_solve(const subpixel_game* game, const subpixel_objective* objective,
                               const subpixel_search_options* options, subpixel_solution** solution) {
    return guard([&] {
        write(solution, nullptr, "solution");
        const Scenario scenario = present_scenario(game);
        SearchRequest request{.objective = read_objective(objective), .start = game->state};
        if (options != nullptr) read_search_options(read(options, "options"), scenario.game().console, request);
        const SearchResult best = start_search(scenario, request)->run({});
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
        required(window, "window");
        const WindowRequest request{.objective = read_objective(objective),
                                    .input = {required(pattern, "pattern")},
                                    .is_pattern = true,
                                    .jitter_ms = jitter_ms};
        const Window measured = std::get<Window>(start_window(present_scenario(game), request)->run({}).measured);
        if (aim != nullptr) write_array(aim, aim_capacity, nullptr, measured.aim);
        write_if_wanted(window, {measured.attempts.size(), measured.successes, measured.chance()});
    });
}
