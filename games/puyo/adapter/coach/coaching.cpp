#include "subpixel/puyo/coaching.hpp"

#include <fmt/core.h>

#include "../field_picture.hpp"
#include "../scenario.hpp"
#include "coach.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/puyo/computer.hpp"
#include "subpixel/puyo/links.hpp"

namespace subpixel::puyo {
namespace {
class ComputerOpponent final : public Opponent {
public:
    explicit ComputerOpponent(Strength strength) : computer_(strength, 1) {}

    Pad play(const Engine& engine, const void* state) override {
        return computer_.play(*static_cast<const State*>(state), engine.rules().as<Rules>());
    }

private:
    Computer computer_;
};

std::unique_ptr<Opponent> make_opponent(std::size_t strength) {
    return std::make_unique<ComputerOpponent>(static_cast<Strength>(strength));
}

/// Player 2 has an empty board, and player 1's level and pairs.
Node for_two(const Node& scenario) {
    const Side first = read_setting(scenario).match.first;
    Node both = scenario;
    Node& second = both.set("p2", Node());
    second.set("level", Node::of_integer(first.level));
    write_position(second, {}, first.pairs);
    return both;
}

/// Plays the moves that are placed. `find_plan` would take seconds to prove a whole game's keys the fastest.
std::vector<Input> keys_for(std::span<const Move> moves, const Engine& engine) {
    Snapshot state = engine.start();
    const Player& player = static_cast<const State*>(static_cast<const void*>(state.data()))->players[0];
    std::vector<Input> keys;
    for (std::size_t index = 0; index < moves.size() && moves[index].placement; ++index) {
        const Placement placement = *moves[index].placement;
        const Turn turn{player.board, {}, player.speed};
        std::optional<Route> route = quick_route(turn, placement);
        if (!route) route = fastest_route(turn, placement);
        if (!route || player.phase == Phase::dead)
            throw Error(fmt::format("no input can make the link's move {}: its way is blocked", index + 1));
        keys.insert(keys.end(), route->keys.begin(), route->keys.end());
        engine.run(state.data(), route->keys, nullptr, nullptr);
        while (player.turns == index + 1) engine.step(state.data(), keys.emplace_back());
    }
    return keys;
}

std::optional<LinkedRun> read_link(std::string_view text) {
    text = trim(text);
    // Keys may mention a link in a comment.
    if (text.starts_with('#') || !is_link(text.substr(0, text.find_first_of(" \t\r\n")))) return {};
    Position position = parse_position(text);
    settle(position.board);
    std::vector<Pair> pairs;
    pairs.reserve(position.moves.size());
    for (const Move& move : position.moves) pairs.push_back(move.pair);

    LinkedRun run;
    run.scenario.set("game", Node::of_text(games().front()->name));
    if (position.goal && !pairs.empty()) run.scenario.set("goal", Node::of_text(to_string(*position.goal)));
    write_position(run.scenario.set("p1", Node()), position.board, pairs);
    run.inputs = keys_for(position.moves, *make_engine({.first = {.board = position.board, .pairs = pairs}}));
    return run;
}

std::vector<Brush> brushes() {
    constexpr std::array names{"Erase", "Garbage", "Red", "Green", "Blue", "Yellow", "Purple"};
    std::vector<Brush> all;
    all.reserve(brush_cells.size());
    for (const Cell cell : brush_cells) all.push_back({names.at(static_cast<std::size_t>(cell)), colour_of(cell)});
    return all;
}
}  // namespace

const Coaching& coaching() {
    static const Coaching one{.move_begins = event::appeared,
                              .brushes = brushes(),
                              .strengths = {strength_names.begin(), strength_names.end()},
                              .coach = make_coach,
                              .opponent = make_opponent,
                              .for_two = for_two,
                              .read_link = read_link};
    return one;
}
}  // namespace subpixel::puyo
