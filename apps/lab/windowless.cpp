#include "windowless.hpp"

#include <fmt/core.h>

#include <utility>

#include "frame_loop.hpp"

namespace subpixel::lab {
namespace {
std::string gif_of(const Desk& desk, const Options& options, Window& window) {
    GifRequest request{{options.frame.value_or(0), options.until.value_or(desk.session.length())},
                       desk.transport.speed};
    if (options.width > 0) {
        request.width = options.width;
        request.height = options.height;
    }
    GifJob job(desk.session, desk.framing, request);
    window.begin_frame();
    while (!job.advance(1)) continue;
    return job.finish();
}
}  // namespace

void save_picture(const Options& options) {
    // A GIF has a size of its own, and the window only lends it its fonts.
    Window window(options.gif ? 0 : options.width, options.height, true);
    Lab lab(options);
    Outputs outputs(options.force);
    if (lab.desk) outputs.protect(lab.desk->session.sources());
    OutputFile& file = outputs.add(options.gif ? *options.gif : options.screenshot.value(), FileKind::picture);
    if (!lab.notice.error && !lab.notice.text.empty())
        fmt::print(stderr, "note: {}\n", std::exchange(lab.notice, {}).text);
    for (int frame = 0; frame < frames_to_rest; ++frame) draw_frame(window, lab);
    file.write(options.gif ? gif_of(*lab.desk, options, window) : window.png());
    outputs.commit();
}
}  // namespace subpixel::lab
