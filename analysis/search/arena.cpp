#include "arena.hpp"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace subpixel::search {
Reservation::Reservation(std::size_t bytes) : size_(bytes) {
    for (; size_ > 0; size_ /= 2) {
        bytes_.reset(new (std::nothrow) std::byte[size_]);
        if (bytes_) break;
    }
#ifdef __linux__
    // Hash tables touch pages at random, so large ones save faults and TLB misses. A small search stays below them.
    constexpr std::size_t large_page = std::size_t{2} << 20;
    if (size_ <= 2 * large_page) return;
    void* begin = bytes_.get() + large_page;
    std::size_t rest = size_ - large_page;
    if (std::align(large_page, large_page, begin, rest) != nullptr)
        madvise(begin, rest / large_page * large_page, MADV_HUGEPAGE);
#endif
}
}  // namespace subpixel::search
