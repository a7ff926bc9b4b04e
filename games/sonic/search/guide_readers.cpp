#include "search/guide_readers.hpp"

#include <utility>

#include "genesis/field_table.hpp"
#include "search_guides.hpp"

namespace subpixel::sonic::genesis {
namespace {
constexpr auto getter_named(std::string_view name) {
    std::size_t index = 0;
    while (fields.at(index).name != name) ++index;
    return fields[index].access.get;
}

/// The getter is a constant here, so the loop inlines it.
template <std::size_t Guide>
void read_guide(std::span<const std::byte* const> states, int* values) {
    constexpr auto get = getter_named(genesis_guides[Guide].field);
    for (const std::byte* state : states) *values++ = static_cast<int>(get(state));
}

template <std::size_t... Guides>
constexpr auto readers_of(std::index_sequence<Guides...> /*guides*/) {
    return std::array{std::pair{getter_named(genesis_guides[Guides].field), &read_guide<Guides>}...};
}
}  // namespace

Heuristic::Reader guide_reader(const Field& field) {
    for (const auto& [get, reader] : readers_of(std::make_index_sequence<genesis_guides.size()>())) {
        if (get == field.access.get) return reader;
    }
    return nullptr;
}
}  // namespace subpixel::sonic::genesis
