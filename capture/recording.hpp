#pragma once
#include "subpixel/capture/capture.hpp"
#include "subpixel/formats/outputs.hpp"

namespace subpixel::emulation {
/// One spell of play, as the game's RAM showed it.
struct Recording {
    std::optional<Ram> start;     ///< Before the first step.
    const RamAct* act = nullptr;  ///< Null unless it is of a whole act, with its objects.
    std::optional<Ram> opening;   ///< Before that act's own first step, if play has been unbroken since,
    std::vector<Input> played;    ///< and the steps from there to `start`.
    std::vector<RamValue> columns;
    std::vector<Input> inputs;
    std::vector<Value> values;  ///< Row by row.
    std::vector<Stretch> stretches;
    std::size_t end_row = 0;              ///< The first row that no recorded step needs.
    std::optional<std::size_t> ended_at;  ///< The row on which play stopped, if it did.
    bool has_results = false;             ///< The last step ended the act, whose tally is not recorded.
    std::string_view drifting_key;        ///< The first `[world]` value to change, if any did,
    std::size_t drifting_frame = 0;       ///< and the frame on which it did.
};

/// Drops the columns that only a whole act has.
void forget_act(Recording& recording);
void write_recording(OutputFile& file, const Recording& recording);
}  // namespace subpixel::emulation
