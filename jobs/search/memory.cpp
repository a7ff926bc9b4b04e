#include "subpixel/jobs/memory.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
constexpr std::size_t mebibyte = std::size_t{1} << 20;
}  // namespace

std::size_t parse_memory(std::string_view text) {
    constexpr std::string_view units = "bkmgt";
    const std::string typed = lower_case(trim(text));
    const std::size_t unit_at = std::min(typed.find_first_of(units), typed.size());
    const std::string_view unit = std::string_view(typed).substr(unit_at);
    const std::optional<double> number = parse_decimal(trim(std::string_view(typed).substr(0, unit_at)));
    if (!number || !(*number > 0) || (unit.size() > 1 && unit.substr(1) != "b" && unit.substr(1) != "ib")) {
        throw Error(in_quotes(text) + " is not a size; write it as in 512M or 4G");
    }
    const std::size_t power = !unit.empty() ? units.find(unit[0]) : *number < mebibyte ? 2 : 0;
    constexpr double more_than_any_machine = std::min(0x1p50, 0.75 * static_cast<double>(SIZE_MAX));
    return static_cast<std::size_t>(std::min(std::ldexp(*number, 10 * static_cast<int>(power)), more_than_any_machine));
}

std::size_t memory_left(std::size_t limit) {
    constexpr std::size_t taken = 16 * mebibyte;  // The code, the threads' stacks and a level of the usual size.
    constexpr std::size_t least = 2 * mebibyte;
    if (limit < taken + least) throw Error(fmt::format("this job needs at least {}M", (taken + least) / mebibyte));
    // A WebAssembly module has 2 GiB in all, and its heap cannot close the gaps that one pass leaves for the next.
    constexpr std::size_t most = sizeof(void*) == 4 ? 1280 * mebibyte : SIZE_MAX;
    return std::min(limit - taken, most);
}
}  // namespace subpixel
