#pragma once
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "subpixel/session/charts.hpp"
#include "subpixel/session/file_watch.hpp"
#include "subpixel/session/lesson_tutor.hpp"
#include "subpixel/session/route_search.hpp"
#include "subpixel/session/scene.hpp"
#include "subpixel/session/transport.hpp"

namespace subpixel::lab {
inline constexpr std::array speeds{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0};

/// A drag in the timeline.
struct Stroke {
    int lane = -1;  ///< The one being painted, or -1 while the drag moves the playhead.
    bool presses = false;
    std::size_t step = 0;  ///< The last one painted.
    double grabbed = 0;    ///< The time under the pointer when the drag began.
};

/// One open scenario, and how the user is looking at it.
struct Desk {
    explicit Desk(Session opened);

    Session session;
    Transport transport;
    FileWatch watch;
    std::optional<Tutor> lesson;
    std::optional<Path> saved_as;
    std::string link;  ///< From its `#`, if the run came in one.

    Framing framing{.trail = true};
    Plots plots;
    /// The frames that the piano roll and the plots show, and the playhead that they last followed.
    double time_first = 0;
    double time_span = 160;
    std::size_t followed = 0;
    Stroke stroke;
    /// Those that differed from stock on opening come first. The order then stays, so no slider moves under a drag.
    std::vector<const Rule*> listed_rules;
    std::string rule_filter;
    bool only_changed_rules = false;
    bool every_start_value = false;

    RouteRequest request;
    std::optional<draw::Box> target;
    bool click_ends_typing = false;  ///< Such a click in the game does not ask for a route.
    std::optional<RouteSearch> search;

    CoachKeeper keeper;
    bool thinking = false;  ///< The coach is working on a hint.
    std::optional<std::size_t> brush;
    std::optional<draw::Box> painted_cell;  ///< The last in this drag.

    [[nodiscard]] bool searching() const { return search && search->running(); }
    [[nodiscard]] bool coached() const { return coaching_of(session) != nullptr; }
    [[nodiscard]] int people() const { return transport.people(session); }
    /// That of the file that it was saved as or came from.
    [[nodiscard]] Path file_name() const { return saved_as.value_or(session.scenario().path).filename(); }
    /// What is printed on player 1's key for a button.
    [[nodiscard]] std::string key_for(Pad button) const;

    /// The same scenario, loaded again.
    void take_scenario(Scenario scenario);
    /// Pauses there.
    void go_to(std::size_t frame);
    void restart();
    void toggle_play();
    /// The same for a viewer: at the end it begins again, and never records.
    void toggle_replay();
    void undo();
    void redo();
    void set_rules(const RuleSet& rules);
    /// Pauses, and replaces `count` inputs there as one edit.
    void splice_at_playhead(std::size_t count, const std::vector<Input>& inputs);
    void start_search();
    void use_route();

    /// Marks the playhead's frame, or takes its marker away.
    void toggle_marker();
    /// To the nearest marker that way or else to the run's end, where a game button plays on.
    void go_to_marker(bool later);

    // These need a game with a coach.
    Coach& coach() { return keeper.at(session); }
    void undo_move();
    void redo_move();
    /// The computer at a strength, or else a person. A scenario for one gains a seat.
    void choose_opponent(std::optional<std::size_t> strength);
    /// Lets the coach work for so long on any hint, for which the game stops.
    void think(double seconds);
};
}  // namespace subpixel::lab
