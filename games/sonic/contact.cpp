#include "subpixel/sonic/contact.hpp"

#include <string>

#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel::sonic {
namespace {
static_assert(Body::range == limits::level_pixels);

/// The far edge of a body along one axis.
int far_edge(const std::string& size_name, int start, int size) {
    if (size < 1) throw Error("an object's " + size_name + " is " + std::to_string(size) + "; make it 1 px or more");
    if (start < -Body::range || start > Body::range - size) {
        throw Error("an object at " + std::to_string(start) + " with a " + size_name + " of " + std::to_string(size) +
                    " is out of range; keep it within " + std::to_string(Body::range) + " px of 0");
    }
    return start + size;
}
}  // namespace

Body::Body(int left, int top, int width, int height)
    : Body(Rect{left, top, far_edge("width", left, width), far_edge("height", top, height)}) {}
}  // namespace subpixel::sonic
