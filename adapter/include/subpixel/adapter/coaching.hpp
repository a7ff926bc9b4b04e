#pragma once
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "subpixel/core/engine.hpp"
#include "subpixel/draw/picture.hpp"
#include "subpixel/formats/document.hpp"

// What a game that is played move by move on a board adds, so that the lab can coach it. None of it needs a thread.
namespace subpixel {
/// A sentence or two for the player.
struct Remark {
    enum class Mood : std::uint8_t { plain, good, bad, aside };

    std::string text;
    Mood mood = Mood::plain;

    friend bool operator==(const Remark&, const Remark&) = default;
};

/// A position as some site shows it.
struct SiteLink {
    std::string site;
    std::string address;
};

/// Watches player 1 in one scenario under one set of rules. All that it says is about the playhead.
class Coach {
public:
    virtual ~Coach() = default;

    /// Takes all the input that leads to the playhead. It replays from the move in which that differs from last time.
    virtual void follow(std::span<const Input> inputs) = 0;
    /// The frame on which the last finished move began, or 0.
    [[nodiscard]] virtual std::size_t last_move_frame() const = 0;

    /// What a puzzle asks, and whether that has been done. Nothing without a goal.
    [[nodiscard]] virtual std::vector<Remark> task() const = 0;
    /// How well the last finished move was played. The first remark is short, and can stand alone.
    [[nodiscard]] virtual std::vector<Remark> review() = 0;

    /// For the move in hand or, between moves, for the next.
    virtual void ask_for_hint() = 0;
    /// Whether a hint is waiting for `think`.
    [[nodiscard]] virtual bool thinking() const = 0;
    /// Works on it for about so long.
    virtual void think(double seconds) = 0;
    /// Nothing unless one was asked for.
    [[nodiscard]] virtual std::vector<Remark> hint() const = 0;
    /// Marks the hinted move on the stage.
    virtual void draw_hint(draw::Picture& picture) const = 0;

    /// The one that holds the most comes first.
    [[nodiscard]] virtual std::vector<SiteLink> links() const = 0;

    /// The cell at a point of the stage, if it can be painted.
    [[nodiscard]] virtual std::optional<draw::Box> cell_at(draw::Point point) const = 0;
    /// A scenario that starts from the playhead's position with that cell painted. Nothing if that changes no cell.
    [[nodiscard]] virtual std::optional<Node> painted(draw::Point point, std::size_t brush) const = 0;
};

/// The computer in player 2's seat. Any state will do, so rewinding and editing need no care.
class Opponent {
public:
    virtual ~Opponent() = default;

    /// What it holds in the step from `state`.
    virtual Pad play(const Engine& engine, const void* state) = 0;
};

struct Brush {
    std::string_view name;
    draw::Colour colour;  ///< Invisible for the one that erases.
};

/// What a link holds.
struct LinkedRun {
    Node scenario;
    std::vector<Input> inputs{};  ///< Plays the link's own moves.
};

struct Coaching {
    Events move_begins{};  ///< Player 1's.
    std::vector<Brush> brushes{};
    std::vector<std::string_view> strengths{};  ///< Of the opponent, weakest first.

    std::unique_ptr<Coach> (*coach)(const Node& scenario, std::shared_ptr<const Engine> engine) = nullptr;
    std::unique_ptr<Opponent> (*opponent)(std::size_t strength) = nullptr;
    /// A scenario for one, with a seat for player 2.
    Node (*for_two)(const Node& scenario) = nullptr;
    /// Nothing for text that is not meant as a link or a board. Throws Error for one that cannot be played.
    std::optional<LinkedRun> (*read_link)(std::string_view text) = nullptr;
};
}  // namespace subpixel
