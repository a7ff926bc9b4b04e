#pragma once
#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace subpixel {
constexpr std::string_view trim(std::string_view text) {
    const auto is_space = [](char c) { return c <= ' ' && (c == ' ' || c == '\t' || c == '\r' || c == '\n'); };
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string lower_case(std::string_view text);

/// A name as tables spell it: `Ground Speed` and `ground-speed` become `ground_speed`.
std::string plain_name(std::string_view name);

/// Decimal, `0x54` or `$54`, with an optional sign. Nothing if the text is anything else.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// Only `-123`, but inline and without an optional, whose copies took a quarter of the time to verify a trace.
inline bool parse_plain_integer(std::string_view text, std::int64_t& value) {
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && stop == text.data() + text.size();
}

std::optional<double> parse_decimal(std::string_view text);

/// A user's text in quotes for a message, cut short if long and with control characters masked.
std::string in_quotes(std::string_view text);
std::string join(std::span<const std::string_view> names, std::string_view separator = ", ");

/// "1 frame", "74,231 frames".
std::string count_of(std::uint64_t count, std::string_view noun);
/// Rows as lines, in aligned columns.
std::string table_text(const std::vector<std::vector<std::string>>& rows);

/// Whether `typed` could be a slip for `name`.
bool is_near(std::string_view typed, std::string_view name);

/// "unknown WHAT 'NAME'", then the nearest of `known` if one is close, and the list itself.
std::string unknown_name(std::string_view what, std::string_view name, std::span<const std::string_view> known);

/// The `name` of each row of a table.
template <class Table>
std::vector<std::string_view> names_of(const Table& table) {
    std::vector<std::string_view> names;
    names.reserve(table.size());
    for (const auto& row : table) names.emplace_back(row.name);
    return names;
}
}  // namespace subpixel
