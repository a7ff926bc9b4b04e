#include "act/world.hpp"

namespace subpixel::sonic::act {
namespace {
/// A value that is pulled towards `middle` by a constant force.
struct Oscillator {
    int pull;
    int middle;
    int value = 0x80;
    int rate = 0;
    bool falling = false;

    void step() {
        rate += falling ? -pull : pull;
        value = (value + rate) & 0xFFFF;
        falling = value >> 8 >= middle;
    }
    friend bool operator==(const Oscillator&, const Oscillator&) = default;
};

constexpr std::array<Oscillator, 16> starts{{
    {2, 0x10},
    {2, 0x18},
    {2, 0x20},
    {2, 0x30},
    {4, 0x20},
    {8, 0x08},
    {8, 0x40},
    {4, 0x40},
    {2, 0x38},
    {2, 0x38, 0x3848, 0xEE, true},
    {2, 0x20, 0x2080, 0xB4, true},
    {3, 0x30, 0x3080, 0x10E, true},
    {5, 0x50, 0x5080, 0x1C2, true},
    {7, 0x70, 0x7080, 0x276, true},
    {2, 0x40},
    {2, 0x40, 0x4000, 0xFE, true},
}};

/// Each comes back to its start within 508 steps, so a state needs only the count of steps.
std::array<std::vector<std::uint8_t>, starts.size()> trace_cycles() {
    std::array<std::vector<std::uint8_t>, starts.size()> cycles;
    for (std::size_t which = 0; which < starts.size(); ++which) {
        Oscillator now = starts[which];
        do {
            cycles[which].push_back(byte(now.value >> 8));
            now.step();
        } while (now != starts[which]);
    }
    return cycles;
}
}  // namespace

int oscillator(int which, std::uint32_t steps) {
    static const auto cycles = trace_cycles();
    const std::vector<std::uint8_t>& cycle = cycles[static_cast<std::size_t>(which)];
    return cycle[steps % static_cast<std::uint32_t>(cycle.size())];
}
}  // namespace subpixel::sonic::act
