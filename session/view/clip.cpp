#include "subpixel/session/clip.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace subpixel {
namespace {
/// Browsers slow down any picture that asks for less.
constexpr double least_hundredths = 2;
constexpr int last_still_hundredths = 80;
}  // namespace

ClipFrames stretch_at_playhead(const Session& session, double speed) {
    const Markers& markers = session.markers();
    // The run's last frame begins nothing, so it belongs to the stretch before it.
    const std::size_t inside = std::min(session.frame(), std::max<std::size_t>(session.length(), 1) - 1);
    ClipFrames stretch{markers.before(inside + 1).value_or(0),
                       std::min(markers.after(inside).value_or(session.length()), session.length())};
    const auto most = static_cast<std::size_t>(longest_clip_seconds * session.game().steps_per_second() * speed);
    if (stretch.last - stretch.first <= most) return stretch;
    stretch.first = std::min(inside, stretch.last - most);
    return {stretch.first, stretch.first + most};
}

double clip_seconds(const Session& session, ClipFrames stretch, double speed) {
    return static_cast<double>(stretch.last - stretch.first) / (session.game().steps_per_second() * speed);
}

std::vector<Still> stills_of(const Session& session, ClipFrames stretch, double speed) {
    if (stretch.first > stretch.last || stretch.last > session.length()) {
        throw Error(fmt::format("frames {} to {} are not a stretch of this run, which ends at frame {}", stretch.first,
                                stretch.last, session.length()));
    }
    if (const double seconds = clip_seconds(session, stretch, speed); seconds > longest_clip_seconds) {
        throw Error(fmt::format("frames {} to {} take {:.0f} seconds, and a GIF can last {}; choose fewer frames",
                                stretch.first, stretch.last, std::ceil(seconds), longest_clip_seconds));
    }
    const auto time_of = [&](std::size_t frame) { return 100 * clip_seconds(session, {stretch.first, frame}, speed); };
    const auto stride = static_cast<std::size_t>(std::ceil(least_hundredths / time_of(stretch.first + 1)));
    std::vector<Still> stills;
    for (std::size_t frame = stretch.first; frame < stretch.last; frame += stride) {
        // Rounding the times, and not each delay, keeps the clip at the game's pace.
        stills.push_back({frame, static_cast<int>(std::lround(time_of(frame + stride)) - std::lround(time_of(frame)))});
    }
    stills.push_back({stretch.last, last_still_hundredths});
    return stills;
}
}  // namespace subpixel
