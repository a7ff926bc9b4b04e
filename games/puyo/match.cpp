#include "subpixel/puyo/match.hpp"

#include <algorithm>

#include "garbage.hpp"
#include "piece.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/game.hpp"
#include "subpixel/puyo/chain.hpp"
#include "tsu.hpp"
#include "turn.hpp"

namespace subpixel::puyo {
namespace {
Table table_for(State& state, std::size_t index, const Rules& rules, const World& world) {
    Player* opponent = world.size() == 2 ? &state.players[1 - index] : nullptr;
    return {state.players[index], opponent, world[index], rules, state.clock};
}

Events losses(const State& state) {
    return (state.players[0].phase == Phase::dead ? player_lost : Events{}) |
           (state.players[1].phase == Phase::dead ? event::of_player_2(player_lost) : Events{});
}

void pay_soft_drop(Player& player) {
    if ((player.soft_drop & soft_point_owed) == 0) return;
    player.soft_drop &= odd_soft_frames;
    add_points(player, 1);
}

Events steer(Player& player, Command command, const Rules& rules) {
    if (player.piece.locked == 0 && command.soft && can_soft_drop(player.speed, rules)) {
        player.soft_drop = player.soft_drop == 0 ? odd_soft_frames | soft_point_owed : 0;
    }
    const auto [events, released] = step_piece(player.piece, command, player.speed, player.board, rules);
    if (released) {
        player.landings = release(player.piece, player.board);
        enter(player, Phase::settle, 1 + std::max(player.landings[0].frames_left, player.landings[1].frames_left));
    } else if (player.piece.locked != 0) {
        player.phase = Phase::locked;
    }
    return events;
}

Events land(Player& player, Landing& landing, Cell colour) {
    if (landing.frames_left == 0 || --landing.frames_left > 0) return {};
    player.board.set(landing.x, landing.y, colour);
    return event::placed;
}

/// One frame of whatever is in motion on a player's board.
Events move_things(Player& player, Command command, const Rules& rules) {
    if (player.phase <= Phase::locked) return steer(player, command, rules);
    if (player.phase == Phase::garbage) return drop_garbage(player);
    if (player.phase != Phase::settle) return {};
    return land(player, player.landings[0], player.queue[0].axis) |
           land(player, player.landings[1], player.queue[0].child);
}

void check_side(const Side& side) {
    range(0, level_count - 1).check("level", side.level);
    if (side.speed) range(1, last_offset).check("speed", *side.speed);
    if (!is_valid(side.board)) throw Error("the board has bits that are no cell");
    for (const Pair pair : side.pairs) {
        if (!is_coloured(pair.axis) || !is_coloured(pair.child)) throw Error("a pair must be two coloured puyos");
    }
    for (const ColumnOrder& order : side.garbage_orders) {
        if (!std::is_permutation(order.begin(), order.end(), ColumnOrder{0, 1, 2, 3, 4, 5}.begin())) {
            throw Error("a garbage order must have each of the columns 0 to 5 once");
        }
    }
}

void seat_player(Side side, std::uint32_t seed, State& draft, World& world) {
    check_side(side);
    Player& player = draft.players[world.size()];
    player.board = side.board;
    settle(player.board);
    player.ready = side.ready.value_or(0);
    player.speed = side.speed.value_or(0);  // The level's first speed depends on the rules, so `begin` fills it in.
    world.emplace_back(std::move(side), seed, static_cast<int>(world.size()));
}
}  // namespace

void Tsu::begin(State& state, const Rules& rules, const World& world) {
    if (world.size() == 1) state.players[1] = {};
    for (std::size_t i = 0; i < world.size(); ++i) open_round(table_for(state, i, rules, world));
}

/// The order is the game's: both players' turn logic, and then everything that moves.
Events Tsu::step(State& state, Input input, const Rules& rules, const World& world) {
    // What the console does after a loss is not modelled: the match stands still.
    if (const Events lost = losses(state); lost != Events{}) return lost;
    if (state.clock < std::numeric_limits<std::uint32_t>::max()) ++state.clock;

    const std::size_t players = world.size();
    std::array<Events, 2> events{};
    for (std::size_t i = 0; i < players; ++i) {
        pay_soft_drop(state.players[i]);
        if (state.players[i].phase > Phase::locked) events[i] = advance_turn(table_for(state, i, rules, world));
    }
    for (std::size_t i = 0; i < players; ++i) {
        Player& player = state.players[i];
        const Command command = read_pad(player.pad, input.pads[i], rules);
        if (!events[i].any(event::appeared)) events[i] |= move_things(player, command, rules);
        if (players == 2) watch_chain(player, state.players[1 - i]);
    }
    return events[0] | event::of_player_2(events[1]) | losses(state);
}

std::shared_ptr<const Engine> make_engine(const RuleSet& rules, Match match) {
    if (&rules.game() != games().front()) throw Error("these are not the rules of puyo-tsu");
    State draft{.clock = match.clock};
    auto world = std::make_shared<World>();
    seat_player(std::move(match.first), match.seed, draft, *world);
    if (match.second) seat_player(std::move(*match.second), match.seed, draft, *world);
    return std::make_shared<EngineFor<Tsu>>(rules, std::move(world), draft);
}

std::shared_ptr<const Engine> make_engine(Match match) {
    return make_engine(RuleSet(*games().front()), std::move(match));
}
}  // namespace subpixel::puyo
