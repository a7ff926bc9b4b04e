#include "subpixel/session/readout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
constexpr int pixels_in_cell = 16;

void replace_word(std::string& text, std::string_view word, std::string_view other) {
    if (const std::size_t at = text.find(word); at != std::string::npos) text.replace(at, word.size(), other);
}
}  // namespace

std::string step_word(const GameInfo& game) { return game.frames_per_step == 1 ? "frame" : "step"; }

int parts_in_whole(Unit unit) {
    if (!unit.name.starts_with("1/") || unit.name == unit::angle.name) return 1;
    const std::size_t space = unit.name.find(' ');
    const auto parts = static_cast<int>(parse_integer(unit.name.substr(2, space - 2)).value_or(1));
    return unit.name.substr(space + 1).starts_with("cell") ? std::max(1, parts / pixels_in_cell) : parts;
}

std::string readable_unit(const GameInfo& game, Unit unit) {
    std::string name(unit.name);
    if (parts_in_whole(unit) > 1) replace_word(name.erase(0, name.find(' ') + 1), "cell", "px");
    replace_word(name, "step", step_word(game));
    replace_word(name, "^2", "²");
    return name;
}

std::string readable_number(Unit unit, Value value) {
    const int parts = parts_in_whole(unit);
    const double amount = static_cast<double>(value) / parts;
    // Three places tell every 256th apart. A finer amount than that must still not read as 0.
    std::string text = fmt::format("{:.{}f}", amount, parts > 256 && std::abs(amount) < 0.01 ? 5 : 3);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

Readout readout(const GameInfo& game, const Domain& domain, Value value) {
    if (value == absent) return {"–"};
    if (domain.kind == Domain::Kind::flag) return {value != 0 ? "yes" : "no"};
    if (domain.kind == Domain::Kind::enumeration) return {caption(domain.format(value))};
    const std::string raw = std::to_string(value);
    if (domain.unit.name == unit::angle.name)
        return {fmt::format("{:.0f}°", static_cast<double>(value) * 360 / 256), value != 0 ? raw : ""};
    if (domain.unit.name == unit::steps.name && value == 1) return {"1 " + step_word(game)};
    const std::string amount = readable_number(domain.unit, value) + " " + readable_unit(game, domain.unit);
    return {std::string(trim(amount)), parts_in_whole(domain.unit) > 1 && value != 0 ? raw : ""};
}

Readout readout(const GameInfo& game, const Field& field, const void* state) {
    if (field.domain.kind == Domain::Kind::text) return {field_text(field, state)};
    return readout(game, field.domain, field.access.get(state));
}

Value parse_readable(const Domain& domain, std::string_view text) {
    constexpr double largest = 1e9;
    const int parts = parts_in_whole(domain.unit);
    const std::optional<double> amount =
        parts > 1 && text.find_first_of("xX") == std::string_view::npos ? parse_decimal(text) : std::nullopt;
    return amount && std::abs(*amount) < largest ? std::llround(*amount * parts) : domain.parse(text);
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
