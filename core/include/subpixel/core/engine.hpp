#pragma once
#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "subpixel/core/rule_set.hpp"

namespace subpixel {
/// One state of any game. Copying it is a save state.
using Snapshot = std::vector<std::byte>;

/// What `canonical` must leave intact: only what steers later steps, or the inert fields as well.
enum class Keep : std::uint8_t { behaviour, every_field };

/// The pads that a search may use.
struct Allowed {
    Pad buttons = button::every;
    bool opposites = false;  ///< Left with Right, and Up with Down.

    [[nodiscard]] constexpr bool has(Pad pad) const { return buttons.all(pad) && (opposites || is_pressable(pad)); }
};

/// The pads worth trying in one state. `offer` drops those that are not allowed.
class Moves {
public:
    explicit constexpr Moves(Allowed allowed) : allowed_(allowed) {}

    [[nodiscard]] constexpr Allowed allowed() const { return allowed_; }
    [[nodiscard]] constexpr std::span<const Pad> pads() const { return {pads_.data(), size_}; }
    constexpr void clear() { size_ = 0; }
    constexpr void offer(Pad pad) {
        if (allowed_.has(pad)) pads_[size_++] = pad;
    }
    /// Offers every combination of `buttons`, of which there may be seven, each together with `held`.
    constexpr void offer_all(Pad buttons, Pad held = {}) {
        if (!allowed_.buttons.all(held)) return;
        const unsigned bits = (buttons & allowed_.buttons).bits;
        const bool opposites = allowed_.opposites;
        std::size_t size = size_;
        unsigned some = 0;
        do {
            const Pad pad = held | Pad{static_cast<std::uint16_t>(some)};
            pads_[size] = pad;
            size += opposites || is_pressable(pad) ? 1 : 0;
            some = (some - bits) & bits;
        } while (some != 0);
        size_ = size;
    }

private:
    Allowed allowed_;
    std::size_t size_ = 0;
    std::array<Pad, 128> pads_{};
};

class Heuristic;
struct Targets;

/// Any game, with its rules, world and start fixed: the interface that every tool is written against.
///
/// An engine never changes, so threads may share one. States belong to the caller. Each is `state_size()` bytes at an
/// address aligned for them, and a batch is states end to end. Any heap block is aligned enough.
class Engine {
public:
    virtual ~Engine() = default;

    /// The game with the fields that this engine's states have: `rules().game()`, or one of its extensions.
    [[nodiscard]] virtual const GameInfo& game() const { return rules().game(); }
    [[nodiscard]] virtual const RuleSet& rules() const = 0;
    /// The same world and start under other rules. Throws Error if they make no sense together.
    [[nodiscard]] virtual std::shared_ptr<const Engine> with_rules(const RuleSet& rules) const = 0;
    /// The same, with `[start]` fields set to other values.
    [[nodiscard]] virtual std::shared_ptr<const Engine> with_start(
        std::span<const std::pair<const Field*, Value>> values) const = 0;

    /// The game's own World, for code that knows which game this is.
    [[nodiscard]] virtual const void* world() const = 0;
    [[nodiscard]] virtual int players() const = 0;
    /// The fields that a trace of this scenario has, in order.
    [[nodiscard]] virtual std::vector<const Field*> columns() const = 0;
    [[nodiscard]] virtual std::size_t state_size() const = 0;
    /// The state before the first step.
    [[nodiscard]] virtual Snapshot start() const = 0;
    /// Whether bytes from outside are a state that is safe to step.
    [[nodiscard]] virtual bool is_valid(const void* state) const = 0;

    virtual Events step(void* state, Input input) const = 0;
    /// Steps one state through all of `inputs` and returns every event raised. If not null, `history` receives the
    /// state after each step, and `events` each step's events.
    virtual Events run(void* state, std::span<const Input> inputs, void* history, Events* events) const = 0;
    /// Steps state n of a batch by input n.
    virtual void step_each(void* states, std::span<const Input> inputs, Events* events) const = 0;

    /// Clears, in each state of a batch, whatever cannot matter any more, so that equal futures have equal bytes.
    virtual void canonical(void* states, std::size_t count, Keep keep) const = 0;
    /// Replaces `moves` with player 1's pads that are worth trying. Whatever field values allowed pads can reach on a
    /// frame, these can too.
    virtual void list_moves(const void* state, Moves& moves) const = 0;
    /// Makes state n of a batch the canonical successor of parent n by input n. The batch must hold states or zeros,
    /// since bytes that are unused in both are left alone, and none of the parents.
    virtual void step_from(const std::byte* const* parents, std::span<const Input> inputs, Keep keep, void* states,
                           Events* events) const = 0;

    /// How many of a state's first bytes hold player 1. A search that cannot keep every state keeps only one of those
    /// that agree in them.
    [[nodiscard]] virtual std::size_t player_size() const = 0;
    /// What the game knows of the way to a search's goals; null if it knows nothing.
    [[nodiscard]] virtual std::shared_ptr<const Heuristic> heuristic(const Targets& targets) const = 0;
};
}  // namespace subpixel
