#pragma once
#include <vector>

#include "subpixel/session/session.hpp"

// Which frames of a run make a moving picture, and how long each is shown.
namespace subpixel {
struct ClipFrames {
    std::size_t first = 0;
    std::size_t last = 0;
};

struct Still {
    std::size_t frame = 0;
    int hundredths = 0;  ///< Of a second, which is how a GIF counts.
};

inline constexpr int longest_clip_seconds = 60;

/// The stretch that holds the playhead, from marker to marker or else to the run's ends, cut to the longest clip.
ClipFrames stretch_at_playhead(const Session& session, double speed);
/// How long the stretch takes to play at that speed.
double clip_seconds(const Session& session, ClipFrames stretch, double speed);
/// The last frame stays a while, so that the loop's seam can be seen. Throws Error for a stretch that is too long or
/// not in the run.
std::vector<Still> stills_of(const Session& session, ClipFrames stretch, double speed);
}  // namespace subpixel
