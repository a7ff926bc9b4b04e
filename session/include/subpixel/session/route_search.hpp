#pragma once
#include <memory>
#include <string>

#include "subpixel/jobs/solve.hpp"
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

/// The `solve` job from a session's playhead, advanced between displayed frames. The session may change or go
/// meanwhile.
class RouteSearch {
public:
    /// Throws Error for a request that cannot be read.
    RouteSearch(const Session& session, const RouteRequest& request);

    /// Works for about so long. True once, when the search has ended.
    bool advance(double seconds);
    /// Makes the next `advance` end it, with its best so far.
    void stop() { stopped_ = true; }
    [[nodiscard]] bool running() const { return job_ != nullptr; }

    [[nodiscard]] const SearchResult& so_far() const { return so_far_; }
    /// The best route so far, from the playhead at which the search began.
    [[nodiscard]] std::span<const Input> route() const;
    /// From 0 to 1.
    [[nodiscard]] double progress() const;
    /// What is known, in a plain sentence or two.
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
    std::shared_ptr<const Engine> engine_;
    std::size_t first_frame_;
    Snapshot start_;
    std::size_t revision_;
    std::unique_ptr<SearchJob> job_;
    bool stopped_ = false;
    SearchResult so_far_;
};
}  // namespace subpixel
