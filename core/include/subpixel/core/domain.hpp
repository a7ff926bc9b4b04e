#pragma once
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>

namespace subpixel {
/// Any field or rule that is not text.
using Value = std::int64_t;

/// What a field reads on frames where it means nothing. Traces leave the cell empty.
inline constexpr Value absent = std::numeric_limits<Value>::min();

struct Unit {
    std::string_view name{};
    int per_pixel = 0;  ///< How many make one pixel (or one pixel a step); 0 if this is no length or speed.
};

namespace unit {
inline constexpr Unit none{};
inline constexpr Unit pixels{"px", 1};
inline constexpr Unit steps{"steps"};
inline constexpr Unit angle{"1/256 turn"};
inline constexpr Unit subpixels{"1/256 px", 256};
inline constexpr Unit speed{"1/256 px/step", 256};
inline constexpr Unit acceleration{"1/256 px/step^2", 256};
inline constexpr Unit fine_subpixels{"1/65536 px", 65536};
inline constexpr Unit fine_speed{"1/65536 px/step", 65536};
inline constexpr Unit fine_acceleration{"1/65536 px/step^2", 65536};
}  // namespace unit

/// The values that a field or rule can take.
struct Domain {
    enum class Kind : std::uint8_t { integer, flag, enumeration, text };

    Kind kind = Kind::integer;
    Value min = 0;
    Value max = 0;
    Unit unit{};
    std::span<const std::string_view> labels{};  ///< An enumeration's names, by value.

    [[nodiscard]] constexpr bool contains(Value value) const { return min <= value && value <= max; }

    /// Reads decimal, hex, pixels (`-2.44px`, rounded), true or false, or a label. The range is not checked.
    [[nodiscard]] Value parse(std::string_view text) const;
    /// Throws Error, naming `name` and the range, unless the value is in it.
    void check(std::string_view name, Value value) const;
    /// As a user would type it: a number, true or false, or a label.
    [[nodiscard]] std::string format(Value value) const;
    /// The range or the labels, for people.
    [[nodiscard]] std::string describe() const;
};

constexpr Domain range(Value min, Value max, Unit unit = unit::none) { return {Domain::Kind::integer, min, max, unit}; }
constexpr Domain one_of(std::span<const std::string_view> labels) {
    return {Domain::Kind::enumeration, 0, static_cast<Value>(labels.size()) - 1, unit::none, labels};
}
inline constexpr Domain on_off{Domain::Kind::flag, 0, 1};
inline constexpr Domain any_text{Domain::Kind::text};
}  // namespace subpixel
