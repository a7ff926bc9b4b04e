#pragma once
#include <future>
#include <mutex>
#include <string>

#include "subpixel/analysis/solve.hpp"
#include "subpixel/session/session.hpp"

namespace subpixel {
/// A search as a user types it.
struct RouteRequest {
    std::string goal{};   ///< Conditions, separated by commas.
    std::string avoid{};  ///< The same.
    Pad buttons = button::every;
    double seconds = 3;
};

/// Where the player's centre must be to count as at `spot`. It is tall, so that the floor underfoot counts too.
draw::Box target_around(draw::Point spot);
/// The goal of having `x` and `y` inside `target`.
std::string goal_inside(const GameInfo& game, draw::Box target);

/// `solve` from a session's playhead, on another thread. The session may change or go meanwhile.
class RouteSearch {
public:
    /// Throws Error for a request that cannot be read.
    RouteSearch(const Session& session, const RouteRequest& request);
    RouteSearch(const RouteSearch&) = delete;
    RouteSearch& operator=(const RouteSearch&) = delete;
    ~RouteSearch() { stop(); }

    /// Asks it to end with its best so far.
    void stop() { stopped_ = true; }
    /// True once, when the search has ended. Throws what `solve` threw.
    bool poll();
    [[nodiscard]] bool running() const { return result_.valid(); }

    [[nodiscard]] Solution so_far() const;
    /// How much of the time limit has gone, from 0 to 1.
    [[nodiscard]] double progress() const { return so_far().seconds / seconds_; }
    /// What is known, in a sentence.
    [[nodiscard]] std::string report() const;

    /// Where the best route so far takes the player, a point a frame.
    [[nodiscard]] std::vector<draw::Point> path(const Stage& stage) const;

    /// Whether a route has been found, for the rules and level that `session` still has.
    [[nodiscard]] bool suits(const Session& session) const;
    /// Whether putting it there would replace nothing that was played or edited since the search began.
    [[nodiscard]] bool is_fresh(const Session& session) const { return session.revision() == revision_; }
    /// Makes the session's input the run up to the search's start and then the route, with the playhead between them.
    void apply(Session& session) const;

private:
    void publish(const Solution& solution);

    std::shared_ptr<const Engine> engine_;
    std::vector<Input> lead_in_;
    Snapshot start_;
    std::size_t revision_;
    double seconds_;
    std::atomic<bool> stopped_ = false;
    mutable std::mutex mutex_;
    Solution so_far_;
    std::future<Solution> result_;  ///< Last, so that the thread has ended before the other members go.
};
}  // namespace subpixel
