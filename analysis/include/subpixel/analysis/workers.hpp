#pragma once
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "subpixel/analysis/task.hpp"

namespace subpixel {
/// The threads that one task may use. A build with SUBPIXEL_NO_THREADS has only the caller's.
class Workers {
public:
    /// No two calls that overlap have the same `worker`, which is below `size()`.
    using Work = std::function<void(std::size_t item, std::size_t worker)>;

    /// With 0, one a core. More than that would only queue.
    explicit Workers(int threads);
    ~Workers();

    [[nodiscard]] std::size_t size() const { return size_; }

    /// Works on the items from `next` up to `count`, with at most `most` workers. It begins none but the first after
    /// the deadline, leaves `next` at the first that is not done, and says whether all are.
    bool resume(std::size_t& next, std::size_t count, Deadline deadline, const Work& work, std::size_t most = SIZE_MAX);
    /// Works on all of `count` items.
    void for_each(std::size_t count, const Work& work);

private:
    struct Pool;

    std::size_t size_ = 1;
    std::unique_ptr<Pool> pool_;
};
}  // namespace subpixel
