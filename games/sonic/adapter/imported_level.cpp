#include "imported_level.hpp"

#include <fmt/format.h>

#include <map>

namespace subpixel::sonic {
void ImportedLevel::leave_out(std::vector<LeftOut> objects) {
    left_out = std::move(objects);
    std::stable_sort(left_out.begin(), left_out.end(), [](const LeftOut& a, const LeftOut& b) { return a.x < b.x; });
    std::map<std::string_view, int> counts;
    for (const LeftOut& object : left_out) ++counts[object.name];

    constexpr std::size_t most_listed = 40;
    std::vector<std::string> listed;
    for (const auto& [name, count] : counts) {
        if (listed.size() == most_listed) {
            listed.push_back(fmt::format("and {} more kinds", counts.size() - most_listed));
            break;
        }
        listed.push_back(fmt::format("{} x {}", count, name));
    }
    if (!listed.empty()) notes.push_back(fmt::format("objects left out: {}", fmt::join(listed, ", ")));
}
}  // namespace subpixel::sonic
