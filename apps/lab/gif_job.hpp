#pragma once
#include "canvas.hpp"
#include "gif_writer.hpp"
#include "subpixel/session/clip.hpp"
#include "subpixel/session/scene.hpp"

namespace subpixel::lab {
struct GifRequest {
    ClipFrames stretch;
    double speed = 1;
    int width = 640;
    int height = 360;
    bool buttons = true;  ///< See Framing.

    /// The stage's own, in the GIF's shape.
    [[nodiscard]] Framing framed(Framing framing) const;
};

/// Makes a GIF of the stage, a slice at a time. The session may change or go meanwhile.
class GifJob {
public:
    /// Throws Error for a stretch that is too long or not in the run.
    GifJob(Session session, const Framing& framing, const GifRequest& request);

    /// Adds pictures for about so long, and at least one. True when all are in. Call it within a frame of ImGui's.
    bool advance(double seconds);
    /// From 0 to 1.
    [[nodiscard]] double progress() const { return static_cast<double>(done_) / static_cast<double>(stills_.size()); }
    std::string finish() { return writer_.finish(); }

private:
    Session session_;
    Framing framing_;
    std::vector<Still> stills_;
    std::size_t done_ = 0;
    Canvas canvas_;
    GifWriter writer_;
};
}  // namespace subpixel::lab
