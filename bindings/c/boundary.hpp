// How values and failures cross between C and C++. A caller's memory may be unaligned, so it is only ever copied.
#pragma once
#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/core/error.hpp"
#include "subpixel/core/events.hpp"
#include "subpixel/core/input.hpp"
#include "subpixel/subpixel.h"

namespace subpixel::c {
constexpr Input from_c(subpixel_input input) {
    const auto pad = [](subpixel_input bits) { return Pad{static_cast<std::uint16_t>(bits)} & button::every; };
    return {pad(input), pad(input >> SUBPIXEL_PLAYER_2), SUBPIXEL_LAG_OF(input)};
}
/// Throws Error if the lag does not fit.
subpixel_input to_c(Input input);
constexpr subpixel_events to_c(Events events) { return static_cast<subpixel_events>(events.bits); }

inline std::vector<Input> from_c(std::span<const subpixel_input> inputs) {
    std::vector<Input> ours(inputs.size());
    std::transform(inputs.begin(), inputs.end(), ours.begin(), [](subpixel_input input) { return from_c(input); });
    return ours;
}

inline std::vector<subpixel_input> to_c(std::span<const Input> inputs) {
    std::vector<subpixel_input> theirs(inputs.size());
    std::transform(inputs.begin(), inputs.end(), theirs.begin(), [](Input input) { return to_c(input); });
    return theirs;
}

/// Throws an Error that has its own status. Any other Error is SUBPIXEL_ERROR_INVALID.
[[noreturn]] void fail(subpixel_status status, const std::string& message);
[[noreturn]] void fail_null(const char* name);
[[noreturn]] void fail_index(const char* name, std::size_t index, std::size_t count);
[[noreturn]] void fail_size(const char* name, std::size_t given, std::size_t right);

/// Keeps the message of the exception that is being handled, and gives its status.
subpixel_status report_exception() noexcept;

/// The body of every function of the interface.
template <class Work>
subpixel_status guard(Work work) noexcept {
    try {
        work();
        return SUBPIXEL_OK;
    } catch (...) {
        return report_exception();
    }
}

/// Gives any Error of a look-up by name the status SUBPIXEL_ERROR_UNKNOWN.
template <class LookUp>
decltype(auto) known(LookUp look_up) {
    try {
        return look_up();
    } catch (const Error& error) {
        fail(SUBPIXEL_ERROR_UNKNOWN, error.what());
    }
}

template <class T>
T* required(T* pointer, const char* name) {
    if (pointer == nullptr) fail_null(name);
    return pointer;
}

inline std::string_view optional_text(const char* text) { return text != nullptr ? text : ""; }

inline void check_size(const char* name, std::size_t given, std::size_t right) {
    if (given != right) fail_size(name, given, right);
}

/// A count that no array could have is usually a negative number.
void check_array(const void* items, std::size_t count, std::size_t item_size, const char* name);

template <class Table>
const auto& row_at(const Table& table, std::size_t index, const char* name) {
    if (index >= table.size()) fail_index(name, index, table.size());
    return table[index];
}

inline void copy_bytes(void* to, const void* from, std::size_t size) {
    if (size != 0) std::memcpy(to, from, size);
}

/// std::bit_cast, which Emscripten 3.1.6 lacks.
template <class To, class From>
To same_bytes(const From& from) {
    static_assert(sizeof(To) == sizeof(From) && std::is_trivially_copyable_v<To>);
    To to;
    copy_bytes(&to, &from, sizeof to);
    return to;
}

template <class T>
T read(const T* from, const char* name) {
    T value;
    copy_bytes(&value, required(from, name), sizeof value);
    return value;
}

template <class T>
void write_if_wanted(T* to, const std::type_identity_t<T>& value) {
    if (to != nullptr) copy_bytes(to, &value, sizeof(T));  // NOLINT(bugprone-sizeof-expression): T may be a handle.
}

template <class T>
void write(T* to, const std::type_identity_t<T>& value, const char* name) {
    write_if_wanted(required(to, name), value);
}

/// Copies a struct that begins with its size, and leaves 0 in the members that the caller's version of it lacks.
void copy_sized(void* to, std::size_t our_size, const void* from, const char* name);

template <class T>
T read_sized(const T* from, const char* name) {
    T value{};
    copy_sized(&value, sizeof value, from, name);
    return value;
}

/// The size that such a struct states, which must be a possible one.
std::size_t stated_size(const void* sized, const char* name);

/// Fills as much of such a struct as the caller's version has.
template <class T>
void write_sized(T* to, std::type_identity_t<T> value, const char* name) {
    value.size = stated_size(to, name);
    copy_bytes(to, &value, std::min(value.size, sizeof value));
}

/// The caller's array, as a C++ type that has the same bytes.
template <class Ours, class Theirs>
std::vector<Ours> read_array(const Theirs* from, std::size_t count, const char* name) {
    static_assert(sizeof(Ours) == sizeof(Theirs) && std::is_trivially_copyable_v<Ours>);
    check_array(from, count, sizeof(Ours), name);
    std::vector<Ours> items(count);
    copy_bytes(items.data(), from, count * sizeof(Ours));
    return items;
}

/// Reports the length of a result, and says whether the caller wants the result too.
bool has_room(const void* buffer, std::size_t capacity, std::size_t length, std::size_t* needed);

template <class Theirs, class Items>
void write_array(Theirs* buffer, std::size_t capacity, std::size_t* needed, const Items& items) {
    static_assert(sizeof(items[0]) == sizeof(Theirs));
    if (has_room(buffer, capacity, items.size(), needed))
        copy_bytes(buffer, items.data(), items.size() * sizeof(Theirs));
}

inline void write_text(char* buffer, std::size_t capacity, std::size_t* needed, const std::string& text) {
    write_array(buffer, capacity, needed, std::span(text.c_str(), text.size() + 1));
}

/// A copy of `text` that ends in NUL and lasts as long as the library.
const char* lasting(std::string_view text);

/// The caller's arrays are copied in stretches this long, which stay in the cache.
inline constexpr std::size_t stretch = 256;

/// Room for one stretch. An array of T would be filled with zeros first, which costs more than a few steps do.
template <class T>
class Stretch {
public:
    T* data() { return reinterpret_cast<T*>(bytes_.data()); }

private:
    alignas(T) std::array<std::byte, stretch * sizeof(T)> bytes_;
};

/// Converts `count` of the caller's inputs.
void read_stretch(const subpixel_input* inputs, std::size_t count, Input* ours);

/// Calls `play(first, inputs, events)` on aligned copies of short stretches of the caller's arrays.
template <class Play>
void play_in_stretches(const subpixel_input* inputs, std::size_t count, subpixel_events* events, Play play,
                       subpixel_events* companion_events = nullptr) {
    check_array(inputs, count, sizeof *inputs, "inputs");
    Stretch<Input> pads;
    Stretch<Events> raised;
    for (std::size_t first = 0; first < count; first += stretch) {
        const std::size_t length = std::min(stretch, count - first);
        read_stretch(inputs + first, length, pads.data());
        const bool are_wanted = events != nullptr || companion_events != nullptr;
        play(first, std::span<const Input>(pads.data(), length), are_wanted ? raised.data() : nullptr);
        for (std::size_t i = 0; events != nullptr && i < length; ++i)
            write_if_wanted(events + first + i, to_c(raised.data()[i]));
        for (std::size_t i = 0; companion_events != nullptr && i < length; ++i)
            write_if_wanted(companion_events + first + i, to_c(Events{raised.data()[i].bits >> 32}));
    }
}
}  // namespace subpixel::c
