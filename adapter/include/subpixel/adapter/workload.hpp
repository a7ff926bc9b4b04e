#pragma once
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace subpixel {
/// Work that is loaded into memory, so that the mechanics alone can be timed.
class Workload {
public:
    virtual ~Workload() = default;

    /// What it is made of: "frame" or "board".
    [[nodiscard]] virtual std::string_view item() const = 0;
    /// How many of those are in one pass.
    [[nodiscard]] virtual std::size_t items() const = 0;
    /// One pass, in as few calls as the mechanics allow.
    virtual void play() = 0;
    /// One pass, with a call for each item.
    virtual void play_singly() = 0;
    /// A hash of every result, once there has been a pass. Work on speed must not move it.
    [[nodiscard]] virtual std::uint64_t signature() const = 0;
};
}  // namespace subpixel
