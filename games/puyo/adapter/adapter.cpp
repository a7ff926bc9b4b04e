#include "subpixel/adapter/adapter.hpp"

#include <algorithm>

#include "match_stage.hpp"
#include "subpixel/puyo/board_reader.hpp"
#include "subpixel/puyo/links.hpp"
#include "subpixel/puyo/match.hpp"

namespace subpixel::puyo {
namespace {
const GameInfo& tsu() { return *games().front(); }

ColumnOrder read_order(const Node& node) {
    ColumnOrder order{};
    unsigned seen = 0;
    const std::span<const Node> items = node.items();
    for (std::size_t i = 0; i < std::min(items.size(), order.size()); ++i) {
        order[i] = static_cast<std::uint8_t>(items[i].value(range(0, board_width - 1)));
        seen |= 1U << order[i];
    }
    if (items.size() != order.size() || std::popcount(seen) != board_width) {
        node.fail("each garbage order is a list of the columns 0 to 5, once each, as in [[5, 1, 2, 0, 4, 3]]");
    }
    return order;
}

void read_board(const Node& node, Side& side, std::vector<std::string>& notes) {
    std::string text;
    for (const Node& row : node.items()) text += row.text() + '\n';
    node.blame([&] {
        const Position position = parse_position(text, LinkGoal::skip);
        side.board = position.board;
        for (const Move& move : position.moves) side.pairs.push_back(move.pair);
    });
    if (settle(side.board)) notes.emplace_back("a board has floating puyos, which fell first");
}

Side read_side(const Node& table, std::vector<std::string>& notes) {
    Side side{.level = static_cast<int>(table.value_or("level", range(0, level_count - 1), default_level))};
    if (const Node* ready = table.find("ready")) side.ready = ready->value(tsu().field("ready").domain);
    if (const Node* speed = table.find("speed")) side.speed = speed->value(tsu().field("speed").domain);
    if (const Node* board = table.find("board")) read_board(*board, side, notes);
    if (const Node* pairs = table.find("pairs")) {
        side.pairs.clear();
        for (const Node& item : pairs->items()) {
            const std::string& text = item.text();
            item.blame([&] { side.pairs.push_back(parse_pair(text)); });
        }
    }
    if (const Node* orders = table.find("garbage_orders")) {
        for (const Node& order : orders->items()) side.garbage_orders.push_back(read_order(order));
    }
    return side;
}

std::shared_ptr<const Engine> with_start(const Engine& engine, const Node& start) {
    std::vector<std::pair<const Field*, Value>> values;
    for (const Field& field : tsu().fields) {
        if (field.access.set == nullptr || field.player >= engine.players()) continue;
        if (const Node* entry = start.find(field.name)) values.emplace_back(&field, entry->value(field.domain));
    }
    return engine.with_start(values);
}

Setup load(const Source& source) {
    const Node& scenario = source.scenario;
    const Domain word = range(0, std::numeric_limits<std::uint32_t>::max());
    Setup setup;
    Match match;
    match.seed = static_cast<std::uint32_t>(scenario.value_or("seed", word, match.seed));
    match.clock = static_cast<std::uint32_t>(scenario.value_or("clock", word, match.clock));
    if (const Node* first = scenario.find("p1")) match.first = read_side(*first, setup.notes);
    if (const Node* second = scenario.find("p2")) match.second = read_side(*second, setup.notes);
    setup.engine = make_engine(source.rules, std::move(match));
    if (const Node* start = scenario.find("start")) setup.engine = with_start(*setup.engine, *start);
    setup.stage = make_stage(setup.engine->players());
    return setup;
}

constexpr Cue either_player(Events events, Tone tone, int shake = 0) {
    return {.event = events | event::of_player_2(events), .tone = tone, .shake = shake};
}

using Wave = Tone::Wave;
constexpr std::array cues{
    either_player(event::moved, {Wave::square, 520, 520, 0.025}),
    either_player(event::turned, {Wave::triangle, 600, 900, 0.05}),
    either_player(event::touched, {Wave::sine, 260, 140, 0.08}),
    either_player(event::popped, {Wave::sine, 500, 1400, 0.18}),
    either_player(event::attacked, {Wave::triangle, 1400, 500, 0.3}),
    either_player(event::garbage_landed, {Wave::noise, 300, 80, 0.15}, 2),
    either_player(event::all_clear, {Wave::square, 660, 1760, 0.45}),
};
}  // namespace

std::vector<Adapter> adapters() {
    return {{
        .game = &tsu(),
        .load = load,
        .screen_width = screen_width,
        .screen_height = screen_height,
        .overlays = overlay_names,
        .cues = cues,
        .timelines = {{"Offset", {"offset", "offset2"}},
                      {"Grace and crossings", {"grace", "crossings", "grace2", "crossings2"}},
                      {"Phase", {"phase", "phase2"}}},
        .controls = "Left and Right move, Down drops, B or C turns clockwise and A anticlockwise",
        .table_workload = board_workload,
    }};
}
}  // namespace subpixel::puyo
