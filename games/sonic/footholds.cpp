// What the terrain remembers of each engine's feet.
#include "genesis/sensors.hpp"
#include "mania/probes.hpp"

namespace subpixel::sonic {
void Terrain::find_all_footholds() {
    Footholds& unknown = footholds_.emplace_back();
    unknown.genesis.fill(Footholds::unknown);
    unknown.mania.fill(Footholds::unknown);
    for (int row = 1 - border; row < rows_ + border - 1; ++row) {
        for (int column = 1 - border; column < columns_ + border - 1; ++column) {
            const std::size_t at = offset_within(column, row);
            const auto is_like_left = [&](std::size_t cell) { return stack_at(cell) == stack_at(cell - cell_words); };
            const bool is_inside = column > 0 && column < columns_ && row >= 0 && row < rows_;
            if (is_inside && is_like_left(at - stride_) && is_like_left(at) && is_like_left(at + stride_)) {
                std::copy_n(&cells_[at - cell_words + footholds_word], 2, &cells_[at + footholds_word]);
            } else {
                find_footholds(first_column_ + column, first_row_ + row);
            }
        }
    }
}

/// Cells with the same three tiles share theirs. A level with too many kinds gets the first, which are unknown.
void Terrain::find_footholds(int column, int row) {
    constexpr std::size_t most_kinds = 1 << 14;
    const int left = column * tile_size, top = row * tile_size;
    for (const bool path_b : {false, true}) {
        const Sight line = sight<Direction::down>(plane(path_b, Solid::top), left, top);
        const std::uint64_t tiles = std::uint64_t{line.tile(-1)} << 32 | line.tile(0) << 16 | line.tile(1);
        std::uint16_t& number = cells_[offset_of(column, row) + footholds_word + (path_b ? 1 : 0)];
        const auto known = footholds_by_tiles_.find(tiles);
        number = known != footholds_by_tiles_.end() ? known->second : 0;
        if (number != 0 || footholds_.size() == most_kinds) continue;
        number = footholds_by_tiles_[tiles] = static_cast<std::uint16_t>(footholds_.size());
        Footholds& made = footholds_.emplace_back();
        for (int lane = 0; lane < tile_size; ++lane) {
            made.genesis[lane] = genesis::find_foothold(*this, path_b, left + lane, top);
            made.mania[lane] = mania::find_foothold(*this, path_b, left + lane, top);
        }
    }
}
}  // namespace subpixel::sonic
