#pragma once
#include <atomic>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace subpixel {
/// Thrown by a job that was cancelled and has no best answer so far to give.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

struct Progress {
    std::string text;              ///< One line, such as "2.0 s, 31.4 million states: best 52 frames".
    std::optional<double> done{};  ///< From 0 to 1, if the job can tell.
};

/// How the caller of a job follows it and stops it. Any member may be left empty.
///
/// Any thread may set `cancel` or ask about it. A job never calls `on_progress` or `on_note` from two threads at once.
struct Control {
    const std::atomic<bool>* cancel = nullptr;
    std::function<void(const Progress&)> on_progress{};
    /// What the user should know beside the result: what was left out, assumed or rounded.
    std::function<void(std::string_view)> on_note{};

    [[nodiscard]] bool cancelled() const { return cancel != nullptr && cancel->load(std::memory_order_relaxed); }
    void throw_if_cancelled() const {
        if (cancelled()) throw Cancelled();
    }
    void progress(const Progress& so_far) const {
        if (on_progress) on_progress(so_far);
    }
    void note(std::string_view text) const {
        if (on_note) on_note(text);
    }
    void notes(std::span<const std::string> texts) const {
        for (const std::string& text : texts) note(text);
    }
};
}  // namespace subpixel
