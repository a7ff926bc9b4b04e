#include "subpixel/jobs/memory.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// 0 on a system that does not say.
std::size_t resident_bytes() {
    std::size_t mapped_pages = 0;
    std::size_t resident_pages = 0;
    std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages;
    return resident_pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}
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
    constexpr double more_than_any_machine = 0x1p50;
    return static_cast<std::size_t>(std::min(std::ldexp(*number, 10 * static_cast<int>(power)), more_than_any_machine));
}

std::size_t memory_left(std::size_t limit) {
    constexpr std::size_t growth = 3 * mebibyte;  // Threads' stacks, and code that has not run yet.
    constexpr std::size_t least = 2 * mebibyte;
    const std::size_t taken = resident_bytes() + growth;
    if (limit < taken + least) throw Error(fmt::format("this job needs at least {}M", (taken + least) / mebibyte + 1));
    return limit - taken;
}
}  // namespace subpixel
