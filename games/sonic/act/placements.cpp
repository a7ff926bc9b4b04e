// What the bits of a spring's and a path swapper's subtype mean.
#include "subpixel/sonic/act.hpp"

namespace subpixel::sonic::act {
namespace {
constexpr int swapper_id = 0x03, spring_id = 0x41;

using enum Spring::Aim;
/// By bits 4 to 6, and then by the mirroring.
constexpr std::array<std::array<Spring::Aim, 2>, 5> aims{
    {{up, up}, {right, left}, {down, down}, {up_right, up_left}, {down_right, down_left}}};

constexpr bool has_bit(const Placement& placement, int bit) { return (placement.subtype >> bit & 1) != 0; }
constexpr int bit_if(bool condition, int bit) { return condition ? 1 << bit : 0; }
}  // namespace

std::optional<Spring> spring_of(const Placement& p) {
    const auto form = static_cast<std::size_t>(p.subtype >> 4 & 7);
    if (p.id != spring_id || form >= aims.size()) return {};
    return Spring{.x = p.x,
                  .y = p.y,
                  .aim = aims[form][p.flip_x ? 1 : 0],
                  .red = !has_bit(p, 1),
                  .cancels_drift = has_bit(p, 7),
                  .twirls = has_bit(p, 0),
                  .path_b = has_bit(p, 2) != has_bit(p, 3) ? std::optional(has_bit(p, 3)) : std::nullopt};
}

Placement placement_of(const Spring& spring) {
    const bool flip_x = spring.way_x() < 0;
    const auto form =
        std::find_if(aims.begin(), aims.end(), [&](const auto& pair) { return pair[flip_x ? 1 : 0] == spring.aim; });
    const int options = bit_if(spring.twirls, 0) | bit_if(!spring.red, 1) | bit_if(spring.path_b == false, 2) |
                        bit_if(spring.path_b == true, 3) | bit_if(spring.cancels_drift, 7);
    return {spring.x, spring.y, spring_id, static_cast<int>(form - aims.begin()) << 4 | options, flip_x};
}

/// A mirrored one only changes which layer he is drawn on.
std::optional<Swapper> swapper_of(const Placement& p) {
    if (p.id != swapper_id || p.flip_x) return {};
    return Swapper{.x = p.x,
                   .y = p.y,
                   .radius = p.radius != 0 ? p.radius : 32 << (p.subtype & 3),
                   .horizontal = has_bit(p, 2),
                   .b_before = has_bit(p, 4),
                   .b_after = has_bit(p, 3),
                   .grounded_only = has_bit(p, 7)};
}

Placement placement_of(const Swapper& swapper) {
    const int subtype = bit_if(swapper.horizontal, 2) | bit_if(swapper.b_after, 3) | bit_if(swapper.b_before, 4) |
                        bit_if(swapper.grounded_only, 7);
    return {.x = swapper.x, .y = swapper.y, .id = swapper_id, .subtype = subtype, .radius = swapper.radius};
}
}  // namespace subpixel::sonic::act
