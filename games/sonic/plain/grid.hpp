#pragma once
#include <vector>

#include "subpixel/sonic/contact.hpp"

namespace subpixel::sonic::plain {
constexpr Rect grown(const Rect& rect, int by) {
    return {rect.left - by, rect.top - by, rect.right + by, rect.bottom + by};
}
constexpr Rect spanning(const Rect& a, const Rect& b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

/// Finds the rectangles near a place, in a time that does not depend on those elsewhere.
class Grid {
public:
    explicit Grid(std::span<const Rect> rects);

    /// In order, the indexes of all that overlap `area`, among others.
    [[nodiscard]] std::span<const std::uint16_t> nearby(const Rect& area) const {
        if (area.right - area.left > widest || area.bottom - area.top > widest) return everything_;
        const auto column = static_cast<unsigned>((area.left - extent_.left) >> shift_);
        const auto row = static_cast<unsigned>((area.top - extent_.top) >> shift_);
        if (column >= columns_ || row >= rows_) return {};
        const std::size_t cell = std::size_t{row} * columns_ + column;
        return {entries_.data() + starts_[cell], entries_.data() + starts_[cell + 1]};
    }

private:
    /// The largest area that one cell answers for: a player with his margins, or with a fall of 38 px a frame.
    static constexpr int widest = 80;

    /// The cells in which an area's top left corner can lie if the area overlaps `rect`.
    [[nodiscard]] Rect cells_of(const Rect& rect) const;
    [[nodiscard]] std::uint64_t size_for(std::span<const Rect> rects) const;

    Rect extent_{};
    int shift_ = 5;
    unsigned columns_ = 0;
    unsigned rows_ = 0;
    std::vector<std::uint32_t> starts_;  ///< Where each cell's indexes begin in `entries_`.
    std::vector<std::uint16_t> entries_;
    std::vector<std::uint16_t> everything_;
};
}  // namespace subpixel::sonic::plain
