#pragma once
#include "playback.hpp"
#include "recording.hpp"

namespace subpixel::emulation {
/// The text of a scenario, for saving at `path`, that starts where `recording` does. What it cannot hold is noted.
std::string captured_scenario(const RealGame& real, const CaptureRequest& request, const Movie& movie,
                              const Recording& recording, const Path& path);
/// Whether a scenario can have the whole act. It can if the recording begins with the act, or if the model plays up to
/// that point as the game did.
bool model_reaches_start(const RealGame& real, const CaptureRequest& request, const Recording& recording);
/// Whether the file is a scenario that `capture` wrote, and that its user has not claimed since.
bool is_captured_scenario(const Path& path);
}  // namespace subpixel::emulation
