#include "properties.hpp"

namespace subpixel::sonic {
std::optional<int> property(const Properties& properties, std::string_view name, const Domain& domain) {
    const auto found = properties.find(name);
    if (found == properties.end()) return {};
    Value value = 0;
    at_place("property " + std::string(name), [&] { value = domain.parse(found->second); });
    domain.check(name, value);
    return static_cast<int>(value);
}
}  // namespace subpixel::sonic
