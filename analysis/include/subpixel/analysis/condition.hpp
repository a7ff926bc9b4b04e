#pragma once
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/core/engine.hpp"

namespace subpixel {
enum class Comparison : std::uint8_t { equal, not_equal, less, at_most, greater, at_least };

/// `FIELD OP VALUE`. It never holds on a frame where the field is absent.
struct Condition {
    const Field* field = nullptr;
    Comparison comparison = Comparison::equal;
    Value value = 0;
    std::string text{};  ///< Stands for `value` if the field is text.

    [[nodiscard]] bool holds(const void* state) const {
        return field->access.get != nullptr ? accepts(field->access.get(state)) : text_holds(state);
    }

    /// Whether it would hold if the field read `seen`.
    [[nodiscard]] constexpr bool accepts(Value seen) const {
        // Bits 0, 1 and 2 say whether a comparison accepts less, equal and more.
        constexpr std::array<std::uint8_t, 6> accepted{0b010, 0b101, 0b001, 0b011, 0b100, 0b110};
        const int order = static_cast<int>(seen >= value) + static_cast<int>(seen > value);
        return seen != absent && (accepted[static_cast<std::size_t>(comparison)] >> order & 1) != 0;
    }

private:
    [[nodiscard]] bool text_holds(const void* state) const;
};

/// The `x` of `x >= 150`.
std::string_view field_name_in(std::string_view condition);
/// Reads `x >= 150`. Throws Error, listing the game's fields if the name is none of them.
Condition parse_condition(const GameInfo& game, std::string_view text);
std::vector<Condition> parse_conditions(const GameInfo& game, std::span<const std::string> texts);
std::string to_string(const Condition& condition);

enum class Verdict : std::uint8_t { undecided, success, failure };

/// A run succeeds on the first frame after which every goal holds. It fails if the player is lost, or any condition in
/// `avoid` holds, on or before that frame. The start is not a frame, so it is never judged.
struct Objective {
    std::vector<Condition> goals{};
    std::vector<Condition> avoid{};

    /// Judges the state after a step that raised `events`.
    [[nodiscard]] Verdict judge(const void* state, Events events) const {
        if (events.any(player_lost)) return Verdict::failure;
        for (const Condition& condition : avoid) {
            if (condition.holds(state)) return Verdict::failure;
        }
        for (const Condition& condition : goals) {
            if (!condition.holds(state)) return Verdict::undecided;
        }
        return Verdict::success;
    }

    /// What `Engine::canonical` must keep so that the verdicts stay the same.
    [[nodiscard]] Keep keep() const;
};

struct Outcome {
    Verdict verdict = Verdict::undecided;
    std::size_t frames = 0;  ///< Played up to the verdict.
};

/// Plays `inputs` until the run is decided. `state` is left at the end of the inputs if it never is, and otherwise
/// somewhere at or after the verdict.
Outcome play(const Engine& engine, const Objective& objective, void* state, std::span<const Input> inputs);
}  // namespace subpixel
