#pragma once
#include <functional>

#include "playback.hpp"
#include "recording.hpp"

namespace subpixel::emulation {
/// Turns video frames into steps.
///
/// A step begins on the row where the game's clock turns, but a slow one spills into lag frames, and until it is over
/// the RAM is half updated. So its result is the RAM as it stands just before the next step begins.
class Recorder {
public:
    struct Extent {
        /// Whether to begin with the step that follows this RAM, and whose input is on this row.
        std::function<bool(const Ram& before, std::size_t row)> begins;
        std::optional<std::size_t> max_frames{};
        bool whole_acts = true;        ///< Else an act has the columns of any other level.
        bool stops_at_results = true;  ///< In a whole act.
    };

    Recorder(const RealGame& real, Extent extent);

    /// Looks at the row that has just been played. False once no more rows are wanted.
    bool watch(const Playback& playback);
    [[nodiscard]] std::size_t steps_begun() const { return recording_.inputs.size() + (under_way_ ? 1 : 0); }
    Recording finish();

private:
    struct Step {
        std::size_t row = 0;
        Pad pad;
        std::uint32_t lag = 0;
    };

    [[nodiscard]] bool is_in_play(const Ram& ram) const;
    [[nodiscard]] std::optional<Step> step_beginning_on(std::size_t row, const Ram& now) const;
    void follow_lead_in(Step step);
    void begin_trace();
    void record_step();
    void watch_world();

    const RamMap& map_;
    const GameInfo& game_;
    Extent extent_;
    Ram before_;
    std::optional<Step> under_way_;
    std::size_t due_ = 0;  ///< The row of the next step, if there is no lag.
    Recording recording_;
};

/// Plays a movie until the extent is recorded or the rows run out.
Recording record_movie(const RealGame& real, const Movie& movie, Recorder::Extent extent);
}  // namespace subpixel::emulation
