#include "subpixel/puyo/chain_job.hpp"
#include "tools/requests.hpp"

using namespace subpixel;
using namespace subpixel::c;

namespace {
puyo::ChainRequest chain_request_of(const subpixel_puyo_chain_request& given) {
    constexpr std::int64_t any = INT32_MAX;
    if (!(given.time_limit >= 0 && given.time_limit <= puyo::most_plan_seconds))
        throw Error("time_limit must be from 0 to a million seconds");
    return {
        .board = optional_string(given.board),
        .settings = words_of(given.settings),
        .pairs = optional_string(given.pairs),
        .restart = given.restart != 0,
        .goal = optional_string(given.goal),
        .chains = optional_count(given.chains, puyo::longest_chain, "chains"),
        .all_clear = given.all_clear != 0,
        .all = given.all != 0,
        .list = given.list < 0 ? 0 : optional_count(given.list, puyo::most_solutions_listed, "list"),
        .time_limit = given.time_limit > 0 ? std::optional(given.time_limit) : std::nullopt,
        .finesse = given.finesse != 0,
        .build = given.build != 0,
        .solo = given.solo != nullptr ? std::optional<std::int64_t>(read(given.solo, "solo")) : std::nullopt,
        .games = optional_count(given.games, any, "games"),
        .threads = optional_count(given.threads, any, "threads"),
        .effort = {optional_count(given.width, any, "width"), optional_count(given.depth, any, "depth"),
                   optional_count(given.guesses, any, "guesses")},
        .frames = given.frames != 0,
        .totals_only = true,
        .output = optional_path(given.output),
        .plot = optional_path(given.plot),
        .save = optional_path(given.save),
        .force = given.force != 0,
    };
}
}  // namespace

subpixel_status subpixel_puyo_report_chain(const subpixel_puyo_chain_request* request, const subpixel_control* control,
                                           subpixel_report** report) {
    return run_job(control, report, [&](const Control& ours) {
        const puyo::ChainResult result = puyo::chain(chain_request_of(read_sized(request, "request")), ours);
        Report told = report_of(result, result.found());
        if (const auto* search = std::get_if<puyo::PositionPlan>(&result.answer)) told.route = to_c(search->plan.keys);
        return told;
    });
}
