#include "gif_job.hpp"

#include <chrono>
#include <utility>

namespace subpixel::lab {
Framing GifRequest::framed(Framing framing) const {
    framing.aspect = static_cast<double>(width) / height;
    framing.path_ahead = false;
    framing.buttons = buttons;
    return framing;
}

GifJob::GifJob(Session session, const Framing& framing, const GifRequest& request)
    : session_(std::move(session)),
      framing_(request.framed(framing)),
      stills_(stills_of(session_, request.stretch, request.speed)),
      canvas_(request.width, request.height),
      writer_(request.width, request.height) {}

bool GifJob::advance(double seconds) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    while (done_ < stills_.size()) {
        const Still still = stills_[done_++];
        session_.seek(still.frame);
        writer_.add(canvas_.draw(compose_scene(session_, framing_)), still.hundredths);
        if (std::chrono::steady_clock::now() >= end) break;
    }
    return done_ == stills_.size();
}
}  // namespace subpixel::lab
