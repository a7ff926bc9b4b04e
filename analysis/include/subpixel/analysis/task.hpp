#pragma once
#include <chrono>
#include <cstdint>

namespace subpixel {
/// When a slice of work should end.
class Deadline {
public:
    /// So many seconds from now, which may be infinite.
    explicit Deadline(double seconds) : end_(now() + seconds) {}

    [[nodiscard]] double seconds_left() const { return end_ - now(); }
    [[nodiscard]] bool has_passed() const { return seconds_left() <= 0; }

private:
    static double now() {
        return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    }

    double end_;
};

/// Long work that is done a slice at a time, so that its caller can draw, report or give up in between. How it is
/// sliced never changes the result. Whatever it was started with by reference must outlive it.
template <class Result>
class Task {
public:
    virtual ~Task() = default;

    /// Works until about the deadline, and a little even if that has passed. Says whether all the work is done.
    virtual bool advance(Deadline deadline) = 0;
    /// From 0 to 1.
    [[nodiscard]] virtual double share_done() const = 0;
    /// The result or, before the work is done, the best so far. The task is then used up.
    virtual Result finish() = 0;

    /// Does all the work.
    Result complete() {
        while (!advance(Deadline(1))) {
        }
        return finish();
    }
};
}  // namespace subpixel
