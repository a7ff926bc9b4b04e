#pragma once
#include <cstdint>
#include <vector>

#include "arena.hpp"
#include "expander.hpp"

namespace subpixel::search {
/// States in order of arrival, each once, with how it was reached. States are equal only if all their bytes are.
class alignas(64) StateSet {
public:
    static constexpr int index_bits = 24;

    StateSet(Arena& arena, std::size_t state_size);

    [[nodiscard]] std::uint32_t size() const { return count_; }
    [[nodiscard]] const std::byte* state(std::uint32_t index) const { return record(index) + sizeof(Link); }
    [[nodiscard]] Link link(std::uint32_t index) const {
        Link found;
        std::memcpy(&found, record(index), sizeof found);
        return found;
    }

    /// Starts to fetch what `insert` will look at first.
    void prefetch(std::uint64_t hash) const {
        if (!slots_.empty()) __builtin_prefetch(&slots_[hash & (slots_.size() - 1)]);
    }

    /// Adds a new state. A known one takes this link if it is better and the state's index is `open_from` or more.
    void insert(const std::byte* bytes, std::uint64_t hash, Link way, std::uint32_t open_from);

private:
    static constexpr std::uint32_t index_mask = (1U << index_bits) - 1;

    /// A slot holds an index plus one, under some bits of the hash that spare most comparisons.
    static std::uint32_t tag_of(std::uint64_t hash) { return static_cast<std::uint32_t>(hash >> 32) << index_bits; }

    [[nodiscard]] std::uint32_t place_in_block(std::uint32_t index) const { return index & ((1U << block_bits_) - 1); }
    [[nodiscard]] std::byte* record(std::uint32_t index) const {
        return blocks_[index >> block_bits_] + place_in_block(index) * stride_;
    }
    void grow();

    Arena* arena_;
    std::size_t size_;
    std::size_t stride_;  ///< Of a record, which is a link and a state.
    int block_bits_ = 0;  ///< A block has 2 to this power of records.
    std::uint32_t count_ = 0;
    std::span<std::byte*> blocks_;
    std::span<std::uint32_t> slots_;
};
}  // namespace subpixel::search
