#include "trail.hpp"

namespace subpixel::search {
std::span<Link> Trail::add_layer(std::size_t count) {
    if (ends_.back() + count > links_.size()) {
        prune();
        // Pruning again after a few frames would take quadratic time.
        if (ends_.back() + count > links_.size() / 4 * 3) {
            const std::span<Link> larger = arena_.take<Link>(2 * (ends_.back() + count));
            std::copy_n(links_.begin(), ends_.back(), larger.begin());
            links_ = larger;
        }
    }
    ends_.push_back(ends_.back() + count);
    return last_layer();
}

void Trail::prune() {
    constexpr std::uint32_t alive = 1U << 31;  // A mark in `parent`.
    const std::size_t layers = ends_.size() - 1;
    if (layers == 0) return;
    for (Link& link : last_layer()) link.parent |= alive;
    for (std::size_t index = layers - 1; index > 0; --index) {
        const std::span<Link> parents = layer(index - 1);
        for (const Link& link : layer(index)) {
            if ((link.parent & alive) != 0) parents[link.parent & ~alive].parent |= alive;
        }
    }
    std::vector<std::uint32_t> moved_to{0};
    std::vector<std::uint32_t> parent_moved_to;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < layers; ++index) {
        const std::span<const Link> links = layer(index);
        std::swap(moved_to, parent_moved_to);
        moved_to.resize(links.size());
        ends_[index] = kept;
        for (std::size_t i = 0; i < links.size(); ++i) {
            if ((links[i].parent & alive) == 0) continue;
            moved_to[i] = static_cast<std::uint32_t>(kept - ends_[index]);
            links_[kept++] = {parent_moved_to[links[i].parent & ~alive], links[i].pad, links[i].changes};
        }
    }
    ends_.back() = kept;
}

Route Trail::route_to(Link finish) const {
    Route route(ends_.size() - 1);
    Link link = finish;
    for (std::size_t index = route.size(); index-- > 0;) {
        route[index] = link.pad;
        link = layer(index)[link.parent];
    }
    return route;
}
}  // namespace subpixel::search
