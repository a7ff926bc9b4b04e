#include "arena.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace subpixel::search {
namespace {
#ifdef __linux__
// The heap would keep what one pass frees beside what the next one takes. Hash tables touch pages at random, so huge
// ones save faults and TLB misses.
void* map_zeros(std::size_t bytes) {
    void* const pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) return nullptr;
    madvise(pages, bytes, MADV_HUGEPAGE);
    return pages;
}
void unmap(std::span<std::byte> slab) { munmap(slab.data(), slab.size()); }
#else
void* map_zeros(std::size_t bytes) { return std::calloc(bytes, 1); }
void unmap(std::span<std::byte> slab) { std::free(slab.data()); }
#endif
}  // namespace

Arena::~Arena() {
    for (const std::span<std::byte> slab : slabs_) unmap(slab);
}

std::byte* Arena::take_bytes(std::size_t bytes) {
    constexpr std::size_t cache_line = 64;
    constexpr std::size_t least_slab = std::size_t{1} << 20, most_slab = std::size_t{64} << 20;
    bytes = (bytes + cache_line - 1) / cache_line * cache_line;
    const std::lock_guard lock(mutex_);
    if (bytes > left()) throw Full{};
    if (bytes > spare_.size()) {
        std::size_t size = std::max(bytes, std::min(std::clamp(used_ * 4, least_slab, most_slab), left())) + cache_line;
        void* slab = map_zeros(size);
        if (slab == nullptr) throw Full{};
        slabs_.emplace_back(static_cast<std::byte*>(slab), size);
        std::align(cache_line, bytes, slab, size);
        spare_ = {static_cast<std::byte*>(slab), size};
    }
    used_ += bytes;
    std::byte* const room = spare_.data();
    spare_ = spare_.subspan(bytes);
    return room;
}
}  // namespace subpixel::search
