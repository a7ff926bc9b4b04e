#pragma once
#include <algorithm>
#include <atomic>
#include <cstddef>
#include <memory>
#include <span>

namespace subpixel::search {
/// Thrown when an arena has no room left.
struct Full {};

/// Hands out a fixed stretch of memory, to any thread, and takes none of it back. All of a search's large arrays come
/// from one such stretch, so its peak is bounded whatever the heap would have kept.
class Arena {
public:
    static constexpr std::size_t alignment = 64;  ///< A cache line.

    explicit Arena(std::span<std::byte> space) : space_(space) {}

    /// Room for `count` values, not initialised.
    template <class T>
    std::span<T> take(std::size_t count) {
        const std::size_t bytes = (count * sizeof(T) + alignment - 1) / alignment * alignment;
        const std::size_t at = used_.fetch_add(bytes, std::memory_order_relaxed);
        if (at + bytes > space_.size()) throw Full{};
        return {reinterpret_cast<T*>(space_.data() + at), count};
    }

    [[nodiscard]] std::size_t used() const { return std::min(used_.load(), space_.size()); }
    /// What has not been handed out. It may be borrowed until the next `take`.
    [[nodiscard]] std::span<std::byte> rest() const { return space_.subspan(used()); }

private:
    std::span<std::byte> space_;
    std::atomic<std::size_t> used_ = 0;
};

/// Address space, which costs nothing until it is written. It is smaller than asked if the system refuses that much.
class Reservation {
public:
    explicit Reservation(std::size_t bytes);

    [[nodiscard]] std::span<std::byte> space() const { return {bytes_.get(), size_}; }

private:
    std::size_t size_;
    std::unique_ptr<std::byte[]> bytes_;
};
}  // namespace subpixel::search
