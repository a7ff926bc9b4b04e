#pragma once
#include <cstddef>
#include <mutex>
#include <span>
#include <vector>

namespace subpixel::search {
/// Thrown when an arena has no room left.
struct Full {};

/// Hands out up to a limit of memory, to any thread, and frees it all at its end. It asks the system only as it needs
/// to. Whether a request fits depends on the sum of the earlier ones, and not on their order.
class Arena {
public:
    explicit Arena(std::size_t limit) : limit_(limit) {}
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;
    ~Arena();

    /// Room for `count` values, filled with zeros. Throws Full past the limit, or if the system has no more.
    template <class T>
    std::span<T> take(std::size_t count) {
        return {reinterpret_cast<T*>(take_bytes(count * sizeof(T))), count};
    }

    [[nodiscard]] std::size_t used() const { return used_; }
    [[nodiscard]] std::size_t left() const { return limit_ - used_; }

private:
    std::byte* take_bytes(std::size_t bytes);

    std::size_t limit_;
    std::size_t used_ = 0;
    std::vector<std::span<std::byte>> slabs_;
    std::span<std::byte> spare_;  ///< The end of the last slab.
    std::mutex mutex_;
};
}  // namespace subpixel::search
