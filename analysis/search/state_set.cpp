#include "state_set.hpp"

namespace subpixel::search {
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
    if (count_ % block_records == 0) {
        blocks_[count_ / block_records] = arena_->take<std::byte>(block_records * stride()).data();
    }
    std::memcpy(record(count_), &way, sizeof way);
    std::memcpy(record(count_) + sizeof way, bytes, size_);
    slots_[at] = tag_of(hash) | ++count_;
}

void StateSet::grow() {
    const std::size_t slot_count = std::max<std::size_t>(block_records, slots_.size() * 2);
    if (slot_count > index_mask + std::size_t{1}) throw Full{};
    const std::span<std::byte*> blocks = arena_->take<std::byte*>(slot_count / block_records);
    std::copy(blocks_.begin(), blocks_.end(), blocks.begin());
    blocks_ = blocks;
    slots_ = arena_->take<std::uint32_t>(slot_count);
    std::fill(slots_.begin(), slots_.end(), 0);
    for (std::uint32_t index = 0; index < count_; ++index) {
        const std::uint64_t hash = hash_of(state(index), size_);
        std::size_t at = hash & (slot_count - 1);
        while (slots_[at] != 0) at = (at + 1) & (slot_count - 1);
        slots_[at] = tag_of(hash) | (index + 1);
    }
}
}  // namespace subpixel::search
