#include "checks/log_column.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "subpixel/core/error.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
/// Whether it could be a whole number with a point between its thousands.
bool may_be_grouped(std::string_view number) {
    number.remove_prefix(std::min(number.find_first_of("0123456789."), number.size()));  // Its sign.
    const std::size_t at = number.find('.');
    return at >= 1 && at <= 3 && number.size() == at + 4 && number[0] != '0';
}

/// Another program's log may have its own names for buttons, and those are compared as they are.
std::string tidy_input(std::string_view cell) {
    const auto is_letter = [](char c) {
        return c == '.' || button_letters.find(static_cast<char>(c & ~0x20)) != std::string_view::npos;
    };
    if (!std::all_of(cell.begin(), cell.end(), is_letter)) return std::string(cell);
    Pad pad;
    for (const char& letter : cell) pad |= parse_pad({&letter, 1});
    return to_string(pad);
}
}  // namespace

void LogColumn::check_numbers(const Path& path, char delimiter) const {
    // A file with semicolons is likely to have decimal commas, unless they stand among numbers that have none.
    if (!style_.has_decimal_comma && delimiter == ';' && !has_whole_numbers_) return;
    const std::string& doubtful = style_.has_decimal_comma ? grouped_by_point_ : grouped_by_comma_;
    if (doubtful.empty()) return;
    throw Error(
        fmt::format("{}: {} has {}, which could be a fraction or thousands; save the file without "
                    "separators, and with a point for fractions",
                    path.string(), column_.name, in_quotes(doubtful)));
}

void LogColumn::add_unusual(std::string_view cell) {
    if (is_input_) return add_word(cell);
    if (cell.empty()) return column_.values.push_back(column_.words.empty() ? NAN : last_index_);
    const std::optional<double> number = column_.words.empty() ? parse_number(cell) : std::nullopt;
    if (!number && has_numbers_)
        throw Error(fmt::format("{} is {}, but the rows above have numbers", column_.name, in_quotes(cell)));
    if (!number) return add_word(cell);
    has_numbers_ = true;
    column_.values.push_back(*number);
}

std::optional<double> LogColumn::parse_number(std::string_view cell) {
    if (const auto whole = parse_integer(cell)) {
        has_whole_numbers_ = true;
        return static_cast<double>(*whole);
    }
    std::string text = lower_case(cell);
    if (text == "true" || text == "false") return text == "true" ? 1 : 0;
    const std::size_t comma = text.find(',');
    if (comma != std::string::npos) text[comma] = '.';
    const std::optional<double> value = parse_decimal(text);
    if (!value) return {};
    const bool may_be_thousands = may_be_grouped(text);
    std::string& example = comma != std::string::npos ? grouped_by_comma_ : grouped_by_point_;
    if (may_be_thousands && example.empty()) example = cell;
    if (comma != std::string::npos && !may_be_thousands) style_.has_decimal_comma = true;
    if (style_.decimals || *value == std::floor(*value)) return value;
    throw Error(fmt::format("{} is {}; {}to compare decimal pixels, say how closely with --tolerance 0.01",
                            column_.name, in_quotes(cell),
                            may_be_thousands ? "remove a thousands separator or, " : ""));
}

void LogColumn::add_word(std::string_view cell) {
    if (column_.values.empty()) column_.opens_with_text = true;
    if (column_.words.empty() || cell != last_word_) {
        last_word_ = cell;
        const auto [entry, added] = indices_.try_emplace(is_input_ ? tidy_input(cell) : last_word_, indices_.size());
        if (added) column_.words.push_back(entry->first);
        last_index_ = static_cast<double>(entry->second);
    }
    column_.values.push_back(last_index_);
}
}  // namespace subpixel
