#include "subpixel/session/readout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "subpixel/core/text.hpp"

namespace subpixel {
std::string readable_unit(Unit unit) {
    if (unit.per_pixel == 0) return std::string(unit.name);
    return unit.name.ends_with("/step^2") ? "px/step²" : unit.name.ends_with("/step") ? "px/step" : "px";
}

std::string readable_number(Unit unit, Value value) {
    if (unit.per_pixel <= 1) return std::to_string(value);
    const double pixels = static_cast<double>(value) / unit.per_pixel;
    // Three places tell every 256th apart. A finer amount than that must still not read as 0.
    std::string text = fmt::format("{:.{}f}", pixels, std::abs(pixels) < 0.001 ? 5 : 3);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

Readout readout(const Domain& domain, Value value) {
    if (value == absent) return {"–"};
    if (domain.kind == Domain::Kind::flag) return {value != 0 ? "yes" : "no"};
    if (domain.kind == Domain::Kind::enumeration) return {caption(domain.format(value))};
    const std::string raw = std::to_string(value);
    if (domain.unit.name == unit::angle.name)
        return {fmt::format("{:.0f}°", static_cast<double>(value) * 360 / 256), value != 0 ? raw : ""};
    if (domain.unit.name == unit::steps.name && value == 1) return {"1 step"};
    const std::string amount = readable_number(domain.unit, value) + " " + readable_unit(domain.unit);
    return {std::string(trim(amount)), domain.unit.per_pixel > 1 && value != 0 ? raw : ""};
}

Readout readout(const Field& field, const void* state) {
    if (field.domain.kind == Domain::Kind::text) return {field_text(field, state)};
    return readout(field.domain, field.access.get(state));
}

Value parse_readable(const Domain& domain, std::string_view text) {
    const std::string typed(trim(text));
    const bool is_pixels =
        domain.unit.per_pixel > 1 && parse_decimal(typed) && plain_name(typed).find('x') == std::string::npos;
    return domain.parse(is_pixels ? typed + "px" : typed);
}

std::string caption(std::string_view name) {
    std::string text(name);
    std::replace(text.begin(), text.end(), '_', ' ');
    if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text;
}

std::string clock_text(double seconds) {
    const auto hundredths = static_cast<long>(seconds * 100);
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}
}  // namespace subpixel
