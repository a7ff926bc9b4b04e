#pragma once
#include <algorithm>
#include <array>
#include <utility>

#include "subpixel/core/game_info.hpp"

namespace subpixel {
namespace detail {
/// A field's name with empty brackets where its index goes.
template <std::size_t Size>
struct NamePattern {
    std::array<char, Size> letters{};

    constexpr NamePattern(const char (&text)[Size]) { std::copy_n(text, Size, letters.begin()); }
};

/// The pattern filled in with each of `Count` indexes below 1,000.
template <NamePattern Pattern, std::size_t First, std::size_t Count>
inline constexpr auto indexed_names = [] {
    std::array<std::array<char, Pattern.letters.size() + 3>, Count> names{};
    const auto bracket = std::find(Pattern.letters.begin(), Pattern.letters.end(), ']');
    for (std::size_t index = First; index < First + Count; ++index) {
        auto next = std::copy(Pattern.letters.begin(), bracket, names[index - First].begin());
        for (const std::size_t place : {100, 10, 1}) {
            if (index >= place || place == 1) *next++ = static_cast<char>('0' + index / place % 10);
        }
        std::copy(bracket, Pattern.letters.end(), next);
    }
    return names;
}();
}  // namespace detail

/// `Count` read-only fields like `model`, named as `object[3].x` is from the pattern "object[].x". Each is read by
/// `Reader::get<Index>`.
template <detail::NamePattern Pattern, class Reader, std::size_t First, std::size_t Count>
constexpr std::array<Field, Count> indexed(const Field& model) {
    const auto one = [&](std::size_t offset, Access access) {
        Field field = model;
        field.name = detail::indexed_names<Pattern, First, Count>[offset].data();
        field.access = access;
        field.index = static_cast<int>(offset);
        return field;
    };
    return [&]<std::size_t... Offset>(std::index_sequence<Offset...>) {
        return std::array{one(Offset, {Reader::template get<First + Offset>})...};
    }(std::make_index_sequence<Count>());
}
}  // namespace subpixel
