#include "subpixel/session/route_search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
constexpr draw::Point target_reach{8, 24};

std::vector<std::string> typed_conditions(const std::string& text) {
    std::vector<std::string> conditions;
    std::istringstream list(text);
    for (std::string item; std::getline(list, item, ',');) {
        if (!trim(item).empty()) conditions.emplace_back(trim(item));
    }
    return conditions;
}

std::string range_goal(const Field& field, double low, double high) {
    const auto within = [&](double value) {
        return std::clamp<Value>(std::lround(value), field.domain.min, field.domain.max);
    };
    return fmt::format("{0}>={1}, {0}<={2}", field.name, within(low), within(high));
}
}  // namespace

draw::Box target_around(draw::Point spot) {
    return {std::round(spot.x) - target_reach.x, std::round(spot.y) - target_reach.y, 2 * target_reach.x,
            2 * target_reach.y};
}

std::string goal_inside(const GameInfo& game, draw::Box target) {
    return range_goal(game.field("x"), target.x, target.right()) + ", " +
           range_goal(game.field("y"), target.y, target.bottom());
}

RouteSearch::RouteSearch(const Session& session, const RouteRequest& request)
    : engine_(session.scenario().engine), first_frame_(session.frame()), revision_(session.revision()) {
    SearchRequest search;
    search.objective = {typed_conditions(request.goal), typed_conditions(request.avoid)};
    if (search.objective.goals.empty()) throw Error("the search needs a goal, in the form FIELD>=VALUE");
    const Pad buttons = request.buttons & session.game().buttons;
    if (buttons != session.game().buttons) search.buttons = to_string(buttons);
    search.inputs.assign(session.inputs().data(), session.inputs().data() + first_frame_);
    search.time_limit = request.seconds;
    // A browser gives a program 2 GiB in all, and a phone's gives less.
    if constexpr (sizeof(std::size_t) == 4) search.memory = std::size_t{512} << 20;
    job_ = start_search(session.scenario(), search);
    so_far_ = job_->so_far();

    const Session::Runs runs = session.between(first_frame_, first_frame_);
    const auto* state = static_cast<const std::byte*>(runs.played.state(first_frame_));
    start_.assign(state, state + engine_->state_size());
}

bool RouteSearch::advance(double seconds) {
    std::unique_ptr<SearchJob> job = std::move(job_);  // So that a job that throws is over.
    if (!job) return false;
    const bool ended = stopped_ || job->advance(seconds);
    so_far_ = ended ? job->finish() : job->so_far();
    if (!ended) job_ = std::move(job);
    return ended;
}

std::span<const Input> RouteSearch::route() const {
    return std::span(so_far_.inputs).subspan(std::min(first_frame_, so_far_.inputs.size()));
}

double RouteSearch::progress() const { return running() ? job_->progress().done.value_or(0) : 1; }

std::string RouteSearch::report() const {
    const std::string length = count_of(route().size(), "frame");
    if (running()) {
        return so_far_.found ? fmt::format("Found a way in {}. Looking for a faster one.", length)
                             : "Looking for a way there.";
    }
    if (so_far_.optimal) return fmt::format("The fastest way takes {}.", length);
    if (so_far_.found) return fmt::format("Found a way in {}. A longer search might find a faster one.", length);
    return so_far_.ending == Ending::proof ? "There is no way to get there from here."
                                           : "No way was found. A longer search might find one.";
}

std::vector<draw::Point> RouteSearch::path(const Stage& stage) const {
    std::vector<draw::Point> points;
    Snapshot state = start_;
    for (const Input input : route()) {
        engine_->step(state.data(), input);
        if (const std::optional<draw::Point> point = stage.focus(state.data())) points.push_back(*point);
    }
    return points;
}

bool RouteSearch::suits(const Session& session) const { return session.scenario().engine == engine_ && so_far().found; }

void RouteSearch::apply(Session& session) const {
    session.begin_edit();
    session.splice(0, session.length(), so_far_.inputs);
    session.seek(first_frame_);
}
}  // namespace subpixel
