#include "requests.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/jobs/tune.hpp"
#include "subpixel/jobs/window.hpp"

using namespace subpixel;
using namespace subpixel::c;

namespace {
constexpr int most_threads = 1024;

struct OwnedSolution : subpixel_solution {
    std::vector<subpixel_input> storage;
};

ObjectiveRequest objective_of(const subpixel_objective& given) {
    return {read_texts(given.goals, given.goal_count, "goals"), read_texts(given.avoid, given.avoid_count, "avoid")};
}

std::optional<std::int64_t> frame_limit(size_t max_frames) {
    return optional_count(static_cast<std::int64_t>(std::min(max_frames, limits::frames)), limits::frames,
                          "max_frames");
}

SearchResult search_from(const subpixel_game* game, const subpixel_search_request& given, const Control& control) {
    if (!(given.time_limit >= 0)) throw Error("time_limit must be 0 or more seconds");
    const Scenario scenario = scenario_of(game);
    SearchRequest request{
        .objective = objective_of(given.objective),
        .allow = words_of(given.allow),
        .apart = optional_string(given.apart),
        .against = words_of(given.against),
        .inputs = from_c(read_array<subpixel_input>(given.inputs, given.input_count, "inputs")),
        .at = frame_limit(given.at).value_or(0),
        .start = game->state,
        .opposites = given.opposites != 0,
        .max_frames = frame_limit(given.max_frames),
        .max_states = optional_count(static_cast<std::int64_t>(given.max_states), INT64_MAX, "max_states"),
        .threads = optional_count(given.threads, most_threads, "threads")};
    if (given.buttons != 0)
        request.buttons = to_string(from_c(given.buttons).pads[0] & pad_buttons(scenario.game().console));
    if (given.memory != 0) request.memory = given.memory;
    if (given.time_limit != 0) request.time_limit = given.time_limit;
    return start_search(scenario, request, control)->run(control);
}

subpixel_status report_search(const subpixel_game* game, const subpixel_search_request* request,
                              const subpixel_control* control, subpixel_report** report, bool is_hunt) {
    return run_job(control, report, [&](const Control& ours) {
        const subpixel_search_request given = read_sized(request, "request");
        if (is_hunt) required(given.apart, "apart");
        if (!is_hunt && (given.apart != nullptr || given.against != nullptr))
            throw Error("apart and against are for subpixel_hunt");
        const SearchResult result = search_from(game, given, ours);
        Report made = report_of(result, result.found);
        made.route = to_c(result.inputs);
        return made;
    });
}
}  // namespace

subpixel_status subpixel_search(const subpixel_game* game, const subpixel_search_request* request,
                                const subpixel_control* control, subpixel_report** report) {
    return report_search(game, request, control, report, false);
}

subpixel_status subpixel_hunt(const subpixel_game* game, const subpixel_search_request* request,
                              const subpixel_control* control, subpixel_report** report) {
    return report_search(game, request, control, report, true);
}

subpixel_status subpixel_solve(const subpixel_game* game, const subpixel_objective* objective,
                               const subpixel_search_options* options, subpixel_solution** solution) {
    return guard([&] {
        write(solution, nullptr, "solution");
        const subpixel_search_options given = options != nullptr ? read(options, "options") : subpixel_search_options{};
        subpixel_search_request request{};
        request.objective = read(objective, "objective");
        request.max_frames = given.max_frames;
        request.memory = given.memory;
        request.time_limit = given.time_limit;
        request.buttons = given.buttons;
        request.threads = given.threads;
        const SearchResult best = search_from(game, request, {});
        auto owned = std::make_unique<OwnedSolution>(OwnedSolution{
            {best.found, best.optimal, nullptr, best.inputs.size(), best.states, best.seconds}, to_c(best.inputs)});
        owned->inputs = owned->storage.data();
        write_if_wanted(solution, owned.release());
    });
}

void subpixel_solution_destroy(subpixel_solution* solution) { delete static_cast<OwnedSolution*>(solution); }

subpixel_status subpixel_report_window(const subpixel_game* game, const subpixel_window_request* request,
                                       const subpixel_control* control, subpixel_report** report) {
    return run_job(control, report, [&](const Control& ours) {
        const subpixel_window_request given = read_sized(request, "request");
        WindowRequest wanted{.objective = objective_of(given.objective),
                             .input = {required(given.keys, "keys")},
                             .max_frames = frame_limit(given.max_frames)};
        if (given.jitter_ms != 0) wanted.jitter_ms = std::max(given.jitter_ms, 0.0);
        const WindowResult result = start_window(scenario_of(game), wanted, ours)->run(ours);
        return report_of(result, result.succeeds());
    });
}

subpixel_status subpixel_measure_window(const subpixel_game* game, const char* pattern,
                                        const subpixel_objective* objective, double jitter_ms, subpixel_window* window,
                                        size_t* aim, size_t aim_capacity) {
    return guard([&] {
        required(window, "window");
        const WindowRequest request{.objective = objective_of(read(objective, "objective")),
                                    .input = {required(pattern, "pattern")},
                                    .is_pattern = true,
                                    .jitter_ms = jitter_ms};
        const Window measured = std::get<Window>(start_window(scenario_of(game), request)->run({}).measured);
        if (aim != nullptr) write_array(aim, aim_capacity, nullptr, measured.aim);
        write_if_wanted(window, {measured.attempts.size(), measured.successes, measured.chance()});
    });
}

subpixel_status subpixel_tune(const subpixel_tune_request* request, const subpixel_control* control,
                              subpixel_report** report) {
    return run_job(control, report, [&](const Control& ours) {
        const subpixel_tune_request given = read_sized(request, "request");
        const TuneRequest wanted{
            .plan = path_from(given.plan, "plan"),
            .overrides = overrides_of(given.settings, given.disassembly),
            .trials = optional_count(static_cast<std::int64_t>(given.trials), most_trials, "trials"),
            .seed = optional_count(given.seed, UINT32_MAX, "seed"),
            .threads = optional_count(given.threads, most_threads, "threads"),
            .report = optional_path(given.page),
            .force = given.force != 0};
        const TuneResult result = start_tune(wanted, ours)->run(ours);
        return report_of(result, result.succeeds());
    });
}
