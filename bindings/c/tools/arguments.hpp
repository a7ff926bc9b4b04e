// How the tools' paths and callbacks cross from C.
#pragma once
#include <atomic>

#include "handles.hpp"
#include "subpixel/core/control.hpp"
#include "subpixel/formats/files.hpp"

namespace subpixel::c {
inline Path path_from(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

/// A caller's optional subpixel_control.
class Callbacks : public Control {
public:
    explicit Callbacks(const subpixel_control* control);
    Callbacks(const Callbacks&) = delete;
    Callbacks& operator=(const Callbacks&) = delete;

    void stop() { is_cancelled_ = true; }

private:
    std::atomic<bool> is_cancelled_ = false;
};
}  // namespace subpixel::c
