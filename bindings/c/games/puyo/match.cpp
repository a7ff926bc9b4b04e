#include "games/puyo/family.hpp"

using namespace subpixel;
using namespace subpixel::c;

namespace {
static_assert(puyo::power_on_seed == SUBPIXEL_PUYO_POWER_ON_SEED);

puyo::Side side_of(const subpixel_puyo_side& given) {
    const auto* orders = reinterpret_cast<const puyo::ColumnOrder*>(given.garbage_orders);
    return {.level = given.level,
            .board = read_board(&given.board),
            .ready = given.no_handicap != 0 ? std::optional<uint16_t>(0) : std::nullopt,
            .pairs = read_array<puyo::Pair>(given.pairs, given.pair_count, "pairs"),
            .garbage_orders = read_array<puyo::ColumnOrder>(orders, given.garbage_order_count, "garbage_orders")};
}
}  // namespace

subpixel_status subpixel_puyo_create(const char* settings, uint32_t seed, const subpixel_puyo_side* sides,
                                     size_t side_count, subpixel_game** game) {
    return hand_over(game, [&] {
        if (side_count != 1 && side_count != 2) fail(SUBPIXEL_ERROR_SIZE, "a match has one side or two");
        const auto given = read_array<subpixel_puyo_side>(sides, side_count, "sides");
        puyo::Match match{.seed = seed, .first = side_of(given[0])};
        if (side_count == 2) match.second = side_of(given[1]);
        return at_start(make_engine(with_settings(RuleSet(tsu()), settings), std::move(match)));
    });
}

subpixel_status subpixel_puyo_get_board(const subpixel_game* game, int32_t player, subpixel_puyo_board* board) {
    return guard([&] { write_board(board, match_with(game, player).players[player].board); });
}
