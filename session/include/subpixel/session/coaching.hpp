#pragma once
#include <memory>
#include <optional>
#include <string_view>

#include "subpixel/adapter/coaching.hpp"
#include "subpixel/session/session.hpp"

// A session in a game that has a coach. All but `coaching_of` and `open_link` need one.
namespace subpixel {
/// Null if the game has none.
inline const Coaching* coaching_of(const Session& session) { return session.scenario().adapter->coaching; }

/// Keeps a coach up with a session, however that is rewound, edited or retuned.
class CoachKeeper {
public:
    /// At the playhead. It is good until the session changes.
    Coach& at(const Session& session);

private:
    std::shared_ptr<const Engine> engine_;
    std::unique_ptr<Coach> coach_;
    std::optional<std::pair<std::size_t, std::size_t>> followed_;  ///< A revision and a frame.
};

/// Gives player 2's pad, step by step.
class ComputerPlayer {
public:
    ComputerPlayer(const Coaching& coaching, std::size_t strength)
        : strength_(strength), opponent_(coaching.opponent(strength)) {}

    [[nodiscard]] std::size_t strength() const { return strength_; }
    /// For the step from the playhead.
    Pad play(const Session& session);

private:
    std::size_t strength_;
    std::unique_ptr<Opponent> opponent_;
};

/// The run that a link holds, in whichever game knows it. Nothing for text that is no link. Throws Error for a bad one.
std::optional<Session> open_link(std::string_view text, const Overrides& overrides = {});

/// The first frame after the playhead on which a move begins, or else the run's last.
std::size_t next_move_frame(const Session& session);

/// Paints the cell at a point of the stage, as part of the present edit. At frame 0 the input stays. Later, the
/// playhead's position becomes the start of a run with no input, and the result is true.
bool paint_cell(Session& session, const Coach& coach, draw::Point point, std::size_t brush);

/// Adds player 2 to a scenario for one, as an edit, and goes to the start. The input stays.
void seat_second_player(Session& session);
}  // namespace subpixel
