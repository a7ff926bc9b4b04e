// Gens re-recording's movies.
#include "binary_log.hpp"
#include "subpixel/core/error.hpp"

namespace subpixel::movies {
namespace {
constexpr std::string_view signature = "Gens Movie TEST";
constexpr std::size_t version_at = 0x0F;
constexpr std::size_t pad_types_at = 0x14;
constexpr std::size_t flags_at = 0x16;
constexpr std::size_t header_size = 0x40;

constexpr int pal_flag = 0x80;
constexpr int savestate_flag = 0x40;
constexpr int three_players_flag = 0x20;

/// Versions before `A` have part of their note there.
int flags_of(std::string_view bytes) { return bytes[version_at] >= 'A' ? bytes[flags_at] : 0; }

BinaryLog log_of(std::string_view bytes) {
    using namespace button;
    constexpr std::array pad{up, down, left, right, a, b, c, start};
    constexpr std::array extras{x, y, z, mode};
    std::array<Held, 8> both_extras{};
    for (int bit = 0; bit < 8; ++bit) {
        const int player = bit / 4;
        if (bytes[pad_types_at + player] != '3') both_extras[bit] = held_by(player, extras[bit % 4]);
    }
    const PadByte third = (flags_of(bytes) & three_players_flag) != 0 ? PadByte(2, pad) : PadByte(both_extras);
    return {{PadByte(0, pad), PadByte(1, pad), third}, 0xFF};
}
}  // namespace

Movie read_gmv(std::string_view bytes, const std::string& name) {
    if (!bytes.starts_with(signature) || bytes.size() < header_size) {
        throw Error(name + ": this is not a Gens movie, or its header is cut short");
    }
    Movie movie;
    movie.console = Console::genesis;
    movie.pal = (flags_of(bytes) & pal_flag) != 0;
    const bool three_players = (flags_of(bytes) & three_players_flag) != 0;
    movie.six_buttons = !three_players && bytes.substr(pad_types_at, 2).find('6') != std::string_view::npos;
    movie.from_saved_game = (flags_of(bytes) & savestate_flag) != 0;
    at_place(name, [&] { log_of(bytes).read(bytes.substr(header_size), movie); });
    return movie;
}

std::string splice_gmv(std::string_view bytes, const std::string& name, const Splice& splice) {
    std::string out(bytes.substr(0, header_size));
    at_place(name, [&] { out += log_of(bytes).spliced(bytes.substr(header_size), splice); });
    return out;
}
}  // namespace subpixel::movies
