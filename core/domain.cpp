#include "subpixel/core/domain.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
/// Whole numbers may have gaps among their labels.
std::vector<std::string_view> labels_in_use(const Domain& domain) {
    std::vector<std::string_view> labels(domain.labels.begin(), domain.labels.end());
    std::erase(labels, "");
    return labels;
}

Value parse_label(const Domain& domain, std::string_view text) {
    const auto found = std::find(domain.labels.begin(), domain.labels.end(), plain_name(text));
    if (found != domain.labels.end() && !found->empty()) return found - domain.labels.begin();
    if (const auto index = parse_integer(text); index && domain.contains(*index)) return *index;
    throw Error(unknown_name("value", text, labels_in_use(domain)));
}

Value parse_flag(std::string_view text) {
    const std::string word = plain_name(text);
    if (word == "true" || word == "on" || word == "yes" || word == "1") return 1;
    if (word == "false" || word == "off" || word == "no" || word == "0") return 0;
    throw Error(in_quotes(text) + " is neither true nor false");
}

Value parse_amount(Unit unit, std::string_view text) {
    if (const auto whole = parse_integer(text)) return *whole;
    const std::string lower = lower_case(trim(text));
    if (unit.per_pixel == 0) throw Error(in_quotes(text) + " is not a whole number such as 84 or 0x54");
    if (lower.ends_with("px")) {
        const auto pixels = parse_decimal(std::string_view(lower).substr(0, lower.size() - 2));
        if (pixels && std::abs(*pixels) < 1e9) return std::llround(*pixels * unit.per_pixel);
    }
    throw Error(in_quotes(text) + " is neither a whole number of " + std::string(unit.name) +
                " (84, 0x54) nor pixels with a suffix (-2.44px)");
}
}  // namespace

Value Domain::parse(std::string_view text) const {
    if (!labels.empty() && (kind == Kind::enumeration || !parse_integer(text))) return parse_label(*this, text);
    return kind == Kind::flag ? parse_flag(text) : parse_amount(unit, text);
}

void Domain::check(std::string_view name, Value value) const {
    if (contains(value)) return;
    throw Error(std::string(name) + " = " + std::to_string(value) + " is out of range; use " + describe() +
                (unit.name.empty() ? "" : " (in " + std::string(unit.name) + ")"));
}

std::string Domain::format(Value value) const {
    if (kind == Kind::flag) return value != 0 ? "true" : "false";
    if (kind == Kind::enumeration && contains(value)) return std::string(labels[static_cast<std::size_t>(value)]);
    return std::to_string(value);
}

std::string Domain::describe() const {
    if (kind == Kind::text) return "text";
    if (kind == Kind::flag) return "true or false";
    if (kind == Kind::enumeration) return join(labels);
    std::string named;
    for (std::size_t value = 0; value < labels.size(); ++value) {
        if (labels[value].empty()) continue;
        named += (named.empty() ? " (" : ", ") + std::to_string(value) + " " + std::string(labels[value]);
    }
    return std::to_string(min) + " to " + std::to_string(max) + (named.empty() ? "" : named + ")");
}
}  // namespace subpixel
