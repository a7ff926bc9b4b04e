#include "properties.hpp"

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/sonic/maps.hpp"

namespace subpixel::sonic {
std::optional<int> property(const Properties& properties, std::string_view name, const Domain& domain) {
    const auto found = properties.find(name);
    if (found == properties.end()) return {};
    Value value = 0;
    at_place("property " + std::string(name), [&] { value = domain.parse(found->second); });
    domain.check(name, value);
    return static_cast<int>(value);
}

std::optional<int> MapObject::value(std::string_view property, const Domain& domain) const {
    std::optional<int> found;
    at_place(place, [&] { found = sonic::property(properties, property, domain); });
    return found;
}

std::optional<double> MapObject::number(std::string_view property) const {
    const auto found = properties.find(property);
    if (found == properties.end()) return {};
    if (const auto parsed = parse_decimal(found->second)) return parsed;
    fail("property " + std::string(property) + " must be a number, not " + in_quotes(found->second));
}

void MapObject::fail(std::string_view message) const { throw Error(place + ": " + std::string(message)); }
}  // namespace subpixel::sonic
