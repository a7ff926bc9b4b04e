#include "subpixel/session/route_search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <sstream>
#include <thread>

#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
constexpr draw::Point target_reach{8, 24};

std::vector<Condition> parse_list(const GameInfo& game, const std::string& text) {
    std::vector<Condition> conditions;
    std::istringstream list(text);
    for (std::string item; std::getline(list, item, ',');) {
        if (!trim(item).empty()) conditions.push_back(parse_condition(game, item));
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
    : engine_(session.scenario().engine),
      lead_in_(session.inputs().data(), session.inputs().data() + session.frame()),
      revision_(session.revision()),
      seconds_(request.seconds) {
    const Objective objective{parse_list(session.game(), request.goal), parse_list(session.game(), request.avoid)};
    if (objective.goals.empty()) throw Error("the search needs a goal, in the form FIELD>=VALUE");
    const Session::Runs runs = session.between(session.frame(), session.frame());
    const auto* state = static_cast<const std::byte*>(runs.played.state(session.frame()));
    start_.assign(state, state + engine_->state_size());

    SearchOptions options;
    options.start = start_;
    options.allowed.buttons = request.buttons;
    options.time_limit = request.seconds;
    options.threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1);  // One keeps drawing.
    options.cancel = &stopped_;
    options.progress = [this](const Solution& solution) { publish(solution); };
    result_ =
        std::async(std::launch::async, [this, objective, options] { return solve(*engine_, objective, options); });
}

void RouteSearch::publish(const Solution& solution) {
    const std::lock_guard lock(mutex_);
    so_far_ = solution;
}

Solution RouteSearch::so_far() const {
    const std::lock_guard lock(mutex_);
    return so_far_;
}

bool RouteSearch::poll() {
    if (!running() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
    publish(result_.get());
    return true;
}

std::string RouteSearch::report() const {
    const Solution solution = so_far();
    if (solution.optimal) return fmt::format("{} frames, proved to be the fewest.", solution.inputs.size());
    if (solution.found) {
        return fmt::format("Best so far: {} frames. It cannot be done in {}.", solution.inputs.size(),
                           solution.ruled_out);
    }
    if (!running() && solution.ending == Ending::proof) return "There is no way there: every input has been tried.";
    return fmt::format("No way found {}. It cannot be done in {} frames.", running() ? "yet" : "in that time",
                       solution.ruled_out);
}

std::vector<draw::Point> RouteSearch::path(const Stage& stage) const {
    std::vector<draw::Point> points;
    Snapshot state = start_;
    for (const Input input : so_far().inputs) {
        engine_->step(state.data(), input);
        if (const std::optional<draw::Point> point = stage.focus(state.data())) points.push_back(*point);
    }
    return points;
}

bool RouteSearch::suits(const Session& session) const { return session.scenario().engine == engine_ && so_far().found; }

void RouteSearch::apply(Session& session) const {
    session.begin_edit();
    session.splice(0, session.length(), lead_in_);
    session.splice(lead_in_.size(), 0, so_far().inputs);
    session.seek(lead_in_.size());
}
}  // namespace subpixel
