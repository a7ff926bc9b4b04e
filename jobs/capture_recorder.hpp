#pragma once
#include "subpixel/jobs/capture.hpp"

namespace subpixel {
/// One spell of play, as the game's RAM showed it.
struct Recording {
    std::optional<Ram> start;  ///< Before the first step.
    std::vector<RamValue> columns;
    std::vector<Input> inputs;
    std::vector<Value> values;  ///< Row by row.
    std::vector<Stretch> stretches;
    std::optional<std::size_t> ended_at;  ///< The row on which play stopped, if it did.
    std::string_view drifting_key;        ///< The first `[world]` value to change, if any did,
    std::size_t drifting_frame = 0;       ///< and the frame on which it did.
};

/// Turns video frames into steps.
///
/// A step begins on the row where the game's clock turns, but a slow one spills into lag frames, and until it is over
/// the RAM is half updated. So its result is the RAM as it stands just before the next step begins.
class Recorder {
public:
    Recorder(const Capture& job, std::span<const RamCell> cells);

    /// Looks at the RAM after the movie's row `row`. False once no more rows are wanted.
    bool watch(const Emulator& emulator, std::size_t row);
    Recording finish();

private:
    struct Step {
        std::size_t row = 0;
        Pad pad;
    };

    [[nodiscard]] std::optional<Step> step_beginning_on(std::size_t row) const;
    void begin_trace();
    void record_step();
    void watch_world();

    const Capture& job_;
    const RamMap& map_;
    const GameInfo& game_;
    Ram before_;
    Ram now_;
    std::optional<Step> under_way_;
    Recording recording_;
};

/// The text of a scenario, for saving at `path`, that starts where `recording` does.
std::string captured_scenario(const Capture& job, const Recording& recording, const Path& path,
                              std::vector<std::string>& notes);
/// Whether the file is a scenario that `capture` wrote, and that its user has not claimed since.
bool is_captured_scenario(const Path& path);
}  // namespace subpixel
