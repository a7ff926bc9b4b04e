#include "state_set.hpp"

#include <algorithm>

namespace subpixel::search {
StateSet::StateSet(Arena& arena, std::size_t state_size)
    : arena_(&arena), size_(state_size), stride_(sizeof(Link) + (state_size + 7) / 8 * 8) {
    constexpr std::size_t block_bytes = 4096;
    while (stride_ << (block_bits_ + 1) <= block_bytes) ++block_bits_;
}

void StateSet::insert(const std::byte* bytes, std::uint64_t hash, Link way, std::uint32_t open_from) {
    if (count_ >= slots_.size() / 4 * 3) grow();
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = hash & mask;
    for (; slots_[at] != 0; at = (at + 1) & mask) {
        const std::uint32_t index = (slots_[at] & index_mask) - 1;
        if ((slots_[at] & ~index_mask) != tag_of(hash) || std::memcmp(state(index), bytes, size_) != 0) continue;
        if (index >= open_from && way.rank() < link(index).rank()) std::memcpy(record(index), &way, sizeof way);
        return;
    }
    if (place_in_block(count_) == 0)
        blocks_[count_ >> block_bits_] = arena_->take<std::byte>(stride_ << block_bits_).data();
    std::memcpy(record(count_), &way, sizeof way);
    std::memcpy(record(count_) + sizeof way, bytes, size_);
    slots_[at] = tag_of(hash) | ++count_;
}

void StateSet::grow() {
    const std::size_t slot_count = std::max({std::size_t{16}, std::size_t{1} << block_bits_, slots_.size() * 2});
    if (slot_count > index_mask + std::size_t{1}) throw Full{};
    const std::span<std::byte*> blocks = arena_->take<std::byte*>(slot_count >> block_bits_);
    std::copy(blocks_.begin(), blocks_.end(), blocks.begin());
    blocks_ = blocks;
    slots_ = arena_->take<std::uint32_t>(slot_count);
    for (std::uint32_t index = 0; index < count_; ++index) {
        const std::uint64_t hash = hash_of(state(index), size_);
        std::size_t at = hash & (slot_count - 1);
        while (slots_[at] != 0) at = (at + 1) & (slot_count - 1);
        slots_[at] = tag_of(hash) | (index + 1);
    }
}
}  // namespace subpixel::search
