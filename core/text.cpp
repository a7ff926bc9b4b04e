#include "subpixel/core/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <ios>
#include <limits>
#include <locale>
#include <numeric>

namespace subpixel {
namespace {
constexpr std::size_t longest_quote = 100;
/// U+2212, which web pages have, and which .NET writes in Swedish, Finnish and Norwegian.
constexpr std::string_view minus_sign = "\xE2\x88\x92";

/// Two neighbours that have changed places count as one edit, since that is the commonest slip in typing.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        cost[i][0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replace = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            cost[i][j] = std::min({replace, cost[i - 1][j] + 1, cost[i][j - 1] + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost.back().back();
}

std::string_view nearest_name(std::string_view name, std::span<const std::string_view> known) {
    const std::string typed = plain_name(name.substr(0, longest_quote));
    std::string_view nearest;
    std::size_t best = std::min(typed.size(), typed.size() / 3 + 2);
    for (const std::string_view candidate : known) {
        if (const std::size_t distance = edit_distance(typed, plain_name(candidate)); distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    if (!nearest.empty() || typed.size() < 3) return nearest;
    const auto longer = std::find_if(known.begin(), known.end(), [&](std::string_view candidate) {
        return candidate.find(typed) != std::string_view::npos;
    });
    return longer == known.end() ? nearest : *longer;
}

/// `-12.375`, the form of nearly every cell in a log. Both numbers are exact, so their quotient is rounded correctly.
std::optional<double> parse_short_decimal(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative) text.remove_prefix(1);
    const std::size_t point = text.find('.');
    if (text.size() > 16 || point == std::string_view::npos || text.size() == 1) return {};
    double digits = 0;
    double scale = 1;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (i == point) continue;
        if (text[i] < '0' || text[i] > '9') return {};
        digits = digits * 10 + (text[i] - '0');
        if (i > point) scale *= 10;
    }
    return (negative ? -digits : digits) / scale;
}
}  // namespace

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string plain_name(std::string_view name) {
    std::string plain = lower_case(trim(name));
    for (char& c : plain) {
        if (c == ' ' || c == '-') c = '_';
    }
    return plain;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    text = trim(text);
    const bool negative = text.starts_with('-') || text.starts_with(minus_sign);
    if (negative || text.starts_with('+')) text.remove_prefix(text.starts_with(minus_sign) ? minus_sign.size() : 1);
    const std::size_t hex_prefix = text.starts_with('$') ? 1 : text.starts_with("0x") || text.starts_with("0X") ? 2 : 0;
    text.remove_prefix(hex_prefix);

    std::uint64_t size = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, size, hex_prefix > 0 ? 16 : 10);
    if (error != std::errc{} || stop != end || size > std::uint64_t{std::numeric_limits<std::int64_t>::max()})
        return {};
    return negative ? -static_cast<std::int64_t>(size) : static_cast<std::int64_t>(size);
}

std::optional<double> parse_decimal(std::string_view text) {
    if (const auto value = parse_short_decimal(text)) return value;
    // Not every standard library that we build with has from_chars for doubles, and strtod follows the host's locale.
    struct Reader : std::num_get<char, const char*> {
        Reader() { format.imbue(std::locale::classic()); }
        std::ios format{nullptr};
    };
    static Reader reader;
    text = trim(text);
    std::string with_hyphen;
    if (text.starts_with(minus_sign)) text = with_hyphen.append(1, '-').append(text.substr(minus_sign.size()));
    double value = 0;
    std::ios::iostate state = std::ios::goodbit;
    reader.get(text.data(), text.data() + text.size(), reader.format, state, value);
    if (state != std::ios::eofbit || !std::isfinite(value)) return {};
    return value;
}

std::string in_quotes(std::string_view text) {
    std::string shown(text.substr(0, longest_quote));
    for (char& c : shown) {
        if (static_cast<unsigned char>(c) < ' ') c = '?';
    }
    return "'" + shown + (text.size() > longest_quote ? "...'" : "'");
}

std::string join(std::span<const std::string_view> names, std::string_view separator) {
    std::string joined;
    for (const std::string_view& name : names) {
        if (&name != names.data()) joined += separator;
        joined += name;
    }
    return joined;
}

std::string count_of(std::uint64_t count, std::string_view noun) {
    std::string digits = std::to_string(count);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return digits + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string table_text(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    std::string text;
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) line.append(row[i]).append(widths[i] - row[i].size() + 2, ' ');
        text.append(line, 0, line.find_last_not_of(' ') + 1).append(1, '\n');
    }
    return text;
}

bool is_near(std::string_view typed, std::string_view name) { return !nearest_name(typed, {&name, 1}).empty(); }

std::string unknown_name(std::string_view what, std::string_view name, std::span<const std::string_view> known) {
    const std::string message = "unknown " + std::string(what) + " " + in_quotes(name);
    if (known.empty()) return message + "; there are none here";
    const std::string_view nearest = nearest_name(name, known);
    if (nearest.empty()) return message + ". Known: " + join(known);
    constexpr std::size_t few = 60;  // A longer list would bury the suggestion.
    return message + "; did you mean " + in_quotes(nearest) + "?" +
           (known.size() <= few ? " Known: " + join(known) : "");
}
}  // namespace subpixel
