#pragma once
#include <functional>
#include <span>
#include <vector>

#include "subpixel/jobs/scenario.hpp"

namespace subpixel {
/// The processor time that `work` takes.
double cpu_seconds(const std::function<void()>& work);

/// Recorded cases, loaded so that replay alone can be timed.
class Workload {
public:
    /// The cases that `find_cases` gives. Throws Error if none can run.
    explicit Workload(std::span<const Path> paths, const Overrides& overrides = {});

    /// Replays every case, with one call for each.
    void play();
    /// The same with one call for each frame.
    void play_frame_by_frame();

    [[nodiscard]] std::size_t frames() const { return frames_; }
    [[nodiscard]] std::size_t skipped() const { return skipped_; }
    /// A hash of every column of every frame. Work on speed must not move it.
    [[nodiscard]] std::uint64_t signature() const;

private:
    struct Case {
        std::shared_ptr<const Engine> engine;
        std::vector<Input> inputs;
        Snapshot start;
    };

    std::vector<Case> cases_;
    Snapshot state_;
    std::size_t frames_ = 0;
    std::size_t skipped_ = 0;
};
}  // namespace subpixel
