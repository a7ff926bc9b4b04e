#include "plain/grid.hpp"

#include <numeric>

namespace subpixel::sonic::plain {
Grid::Grid(std::span<const Rect> rects) : everything_(rects.size()) {
    if (rects.empty()) return;
    std::iota(everything_.begin(), everything_.end(), std::uint16_t{0});
    const Rect all = std::accumulate(rects.begin(), rects.end(), rects.front(), spanning);
    extent_ = {all.left - widest, all.top - widest, all.right, all.bottom};
    // Cells grow until the table is in proportion to the list, however wide the level or its objects are.
    while (size_for(rects) > (std::size_t{1} << 18) + 32 * rects.size()) ++shift_;
    columns_ = static_cast<unsigned>(cells_of(all).right);
    rows_ = static_cast<unsigned>(cells_of(all).bottom);

    const auto for_each_cell = [&](const Rect& rect, auto visit) {
        const Rect cells = cells_of(rect);
        for (int row = cells.top; row < cells.bottom; ++row) {
            for (int column = cells.left; column < cells.right; ++column) visit(starts_[row * columns_ + column]);
        }
    };
    starts_.resize(std::size_t{columns_} * rows_ + 1);
    for (const Rect& rect : rects) for_each_cell(rect, [](std::uint32_t& count) { ++count; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (std::size_t index = rects.size(); index-- > 0;) {
        for_each_cell(rects[index], [&](std::uint32_t& start) { entries_[--start] = everything_[index]; });
    }
}

Rect Grid::cells_of(const Rect& rect) const {
    return {(rect.left - widest - extent_.left) >> shift_, (rect.top - widest - extent_.top) >> shift_,
            ((rect.right - extent_.left) >> shift_) + 1, ((rect.bottom - extent_.top) >> shift_) + 1};
}

std::uint64_t Grid::size_for(std::span<const Rect> rects) const {
    const auto count = [](const Rect& cells) {
        return static_cast<std::uint64_t>(cells.right - cells.left) *
               static_cast<std::uint64_t>(cells.bottom - cells.top);
    };
    std::uint64_t size = count(cells_of(extent_));
    for (const Rect& rect : rects) size += count(cells_of(rect));
    return size;
}
}  // namespace subpixel::sonic::plain
