#pragma once
#include <vector>

#include "subpixel/analysis/condition.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/formats/document.hpp"

namespace subpixel {
/// Tests that one step must all pass: `x >= 150`, an event such as `landed`, `holding R`, `frames > 30`, or any of
/// these after `not`.
class Trigger {
public:
    /// From one test, or a list of them.
    Trigger(const GameInfo& game, const Node& tests);

    /// The test `frames` reads `moment.frame`.
    [[nodiscard]] bool holds(const Moment& moment) const;

private:
    struct Test {
        enum class Kind : std::uint8_t { field, frames, event, holding };

        Kind kind = Kind::field;
        bool negated = false;
        Condition condition{};
        Events event{};
        Pad buttons{};

        [[nodiscard]] bool passes(const Moment& moment) const;
    };

    static Test parse(const GameInfo& game, std::string_view text);

    std::vector<Test> tests_;
};

/// Throws Error, with the game's events, for a name that is none of them.
Events event_named(const GameInfo& game, std::string_view name);
}  // namespace subpixel
