#pragma once
#include <span>
#include <vector>

#include "arena.hpp"
#include "expander.hpp"

namespace subpixel::search {
/// How a beam's states were reached: a layer of links for each frame, whose parents are in the layer before. Most
/// lines soon die out, so when it is full it forgets the links that lead to none of the last layer's.
class Trail {
public:
    Trail(Arena& arena, std::size_t links) : arena_(arena), links_(arena.take<Link>(links)) {}

    /// Throws Full if there is no room. It moves earlier layers, but keeps the last one's order.
    std::span<Link> add_layer(std::size_t count);
    [[nodiscard]] std::span<Link> last_layer() const { return layer(ends_.size() - 2); }

    /// The pads from the first layer up to `finish`, whose parent is in the last.
    [[nodiscard]] Route route_to(Link finish) const;

private:
    [[nodiscard]] std::span<Link> layer(std::size_t index) const {
        return links_.subspan(ends_[index], ends_[index + 1] - ends_[index]);
    }
    void prune();

    Arena& arena_;
    std::span<Link> links_;
    std::vector<std::size_t> ends_{0};
};
}  // namespace subpixel::search
