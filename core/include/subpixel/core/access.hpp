#pragma once
#include <string>
#include <string_view>
#include <type_traits>

#include "subpixel/core/domain.hpp"

namespace subpixel {
/// How a table reads and writes one value of a State or of Rules, whose type it does not know.
struct Access {
    Value (*get)(const void* owner) = nullptr;
    void (*set)(void* owner, Value value) = nullptr;  ///< Null if read-only. The value is within the domain.
    /// Text fields have these two instead. `tidy_text` turns what a user typed into what `get_text` would give.
    void (*get_text)(const void* owner, std::string& text) = nullptr;
    std::string (*tidy_text)(std::string_view typed) = nullptr;
};

namespace detail {
template <class Owner, class Member>
Owner owner_of(Member Owner::*);

template <class Lambda, class Result, class Owner, class... Rest>
Owner argument_of(Result (Lambda::*)(const Owner&, Rest...) const);

template <class Lambda>
using Argument = decltype(argument_of(&Lambda::operator()));
}  // namespace detail

/// Access to a data member: `member<&Rules::gravity>()`, or `member<&Rules::dry, &Speeds::top>()` for a nested one.
template <auto First, auto... Rest>
constexpr Access member() {
    using Owner = decltype(detail::owner_of(First));
    return {
        [](const void* owner) { return static_cast<Value>(((*static_cast<const Owner*>(owner).*First).*....*Rest)); },
        [](void* owner, Value value) {
            auto& target = ((*static_cast<Owner*>(owner).*First).*....*Rest);
            target = static_cast<std::remove_reference_t<decltype(target)>>(value);
        }};
}

/// Read-only access through a lambda without captures: `computed([](const State& s) { return s.x.pixel(); })`.
template <class Get>
constexpr Access computed(Get /*get*/) {
    return {
        [](const void* owner) { return static_cast<Value>(Get{}(*static_cast<const detail::Argument<Get>*>(owner))); }};
}

/// The same, with a setter `[](State& s, int value) { ... }`.
template <class Get, class Set>
constexpr Access computed(Get get, Set /*set*/) {
    return {computed(get).get, [](void* owner, Value value) {
                Set{}(*static_cast<detail::Argument<Get>*>(owner), static_cast<int>(value));
            }};
}

/// A text field, through `[](const State& s, std::string& text) { text = ...; }`.
template <class Get>
constexpr Access computed_text(Get /*get*/, std::string (*tidy)(std::string_view)) {
    return {.get_text = [](const void* owner,
                           std::string& text) { Get{}(*static_cast<const detail::Argument<Get>*>(owner), text); },
            .tidy_text = tidy};
}

constexpr Access read_only(Access access) { return {access.get}; }
}  // namespace subpixel
