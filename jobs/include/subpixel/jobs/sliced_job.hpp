#pragma once
#include "subpixel/core/control.hpp"

namespace subpixel {
/// A long job that a host with no threads can advance between its frames. It keeps what it needs of its arguments.
template <class Result>
class SlicedJob {
public:
    virtual ~SlicedJob() = default;

    /// Works for about so long, and says whether all the work is done.
    virtual bool advance(double seconds) = 0;
    [[nodiscard]] virtual Progress progress() const = 0;
    /// Writes the job's files and gives its result or, before the work is done, its best so far. Call it once.
    virtual Result finish() = 0;

    /// Advances to the end, or until `control` cancels.
    Result run(const Control& control) {
        constexpr double slice_seconds = 0.1;
        while (!control.cancelled() && !advance(slice_seconds)) control.progress(progress());
        return finish();
    }
};
}  // namespace subpixel
