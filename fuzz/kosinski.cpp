// Kosinski data alone, which runs thousands of times faster than a whole disassembly.
#include "subpixel/formats/kosinski.hpp"

#include "harness.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace subpixel;
    constexpr std::size_t most_bytes = 10'000;  // A little past the furthest that a copy can reach back.
    fuzz::accepts([&] {
        fuzz::require(unpack_kosinski(fuzz::as_view(data, size), most_bytes).size() <= most_bytes, "output is bounded");
    });
    return 0;
}
