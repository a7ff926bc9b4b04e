#include "element.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::tiled {
namespace {
/// Far past any level, and small enough that no sum of such numbers overflows.
constexpr double largest_number = 1 << 28;
}  // namespace

std::string_view Element::text(std::string_view name) const {
    for (const auto& [key, value] : attributes) {
        if (key == name) return value;
    }
    return {};
}

double Element::number(std::string_view name, double otherwise) const {
    const std::string_view written = text(name);
    if (written.empty()) return otherwise;
    const auto whole = parse_integer(written);  // Nearly all are, and this is much the faster.
    const auto value = whole ? static_cast<double>(*whole) : parse_decimal(written);
    if (!value) throw Error(fmt::format("{} must be a number, not {}", name, in_quotes(written)));
    if (std::abs(*value) > largest_number) {
        throw Error(fmt::format("{} is {}, far over the limit of 32,768 px for a level", name, in_quotes(written)));
    }
    return *value;
}

int Element::integer(std::string_view name, int otherwise) const {
    const double value = number(name, otherwise);
    if (value != std::floor(value)) throw Error(fmt::format("{} must be a whole number, not {}", name, value));
    return static_cast<int>(value);
}

const Element* Element::child(std::string_view child_tag) const {
    const auto found =
        std::find_if(children.begin(), children.end(), [&](const Element& each) { return each.tag == child_tag; });
    return found == children.end() ? nullptr : &*found;
}

bool Element::flag(std::string_view name, bool otherwise) const {
    const std::string_view written = text(name);
    return written.empty() ? otherwise : written == "1" || written == "true";
}

std::optional<std::uint32_t> Element::colour(std::string_view name) const {
    const std::string_view written = text(name);
    if (written.empty()) return {};
    const std::string digits(written.substr(written.starts_with('#') ? 1 : 0));
    const auto value = parse_integer("$" + digits);
    if (!value) throw Error(fmt::format("{} is {}, and should be like #ff00ff", name, in_quotes(written)));
    return static_cast<std::uint32_t>(*value) | (digits.size() > 6 ? 0 : 0xFF000000);
}

std::vector<std::string_view> Element::list(std::string_view name) const {
    std::vector<std::string_view> values;
    for (const auto& [key, value] : attributes) {
        if (key == name) values.emplace_back(value);
    }
    return values;
}

Element load_element(const Path& path) {
    const std::string text = read_text(path);
    if (trim(text).starts_with('<')) return parse_xml(text, path.string());
    if (trim(text).starts_with('{')) return parse_json(text, path.string());
    throw Error(fmt::format("{}: this is not a Tiled file; save it from Tiled as .tmx or .tmj", path.string()));
}

std::string place_of(const std::string& file, std::string_view text, std::size_t offset) {
    text = text.substr(0, offset);
    return fmt::format("{}:{}", file, 1 + std::count(text.begin(), text.end(), '\n'));
}

std::uint32_t parse_gid(std::string_view text) {
    std::uint32_t gid = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, gid);
    if (error != std::errc{} || stop != end) throw Error(in_quotes(text) + " is not a tile number");
    return gid;
}
}  // namespace subpixel::tiled
