#include "scenario.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "subpixel/core/error.hpp"
#include "subpixel/puyo/links.hpp"

namespace subpixel::puyo {
namespace {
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

std::string board_text(const Node& node) {
    std::string text;
    for (const Node& row : node.items()) text += row.text() + '\n';
    return text;
}

void read_board(const Node& node, Side& side, std::vector<std::string>& notes) {
    const std::string text = board_text(node);
    node.blame([&] {
        const Position position = parse_position(text, LinkGoal::skip);
        side.board = position.board;
        for (const Move& move : position.moves) side.pairs.push_back(move.pair);
    });
    if (settle(side.board)) notes.emplace_back("a board has floating puyos, which fell first");
}

Side read_side(const Node& table, std::vector<std::string>& notes) {
    Side side{.level = static_cast<int>(table.value_or("level", range(0, level_count - 1), default_level))};
    if (const Node* ready = table.find("ready")) side.ready = ready->value(games().front()->field("ready").domain);
    if (const Node* speed = table.find("speed")) side.speed = speed->value(games().front()->field("speed").domain);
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

std::optional<Goal> linked_goal(const Node& board) {
    try {
        return parse_position(board_text(board)).goal;
    } catch (const Error&) {
        return {};  // The board has been read, and plays the same whatever follows it in the link.
    }
}

/// Its own `goal`, or else that of the link that is player 1's board.
std::optional<Goal> read_scenario_goal(const Node& scenario, const Side& side) {
    const Node* node = scenario.find("goal");
    const Node* first = scenario.find("p1");
    const Node* board = first != nullptr ? first->find("board") : nullptr;
    if (node == nullptr) return side.pairs.empty() || board == nullptr ? std::nullopt : linked_goal(*board);
    if (side.pairs.empty()) node->fail("a goal needs the pairs to meet it with, as in [p1] pairs = [\"RG\", \"BY\"]");
    const std::string& text = node->text();
    std::optional<Goal> goal;
    node->blame([&] { goal = parse_goal(text); });
    return goal;
}
}  // namespace

Setting read_setting(const Node& scenario) {
    const Domain word = range(0, std::numeric_limits<std::uint32_t>::max());
    Setting setting;
    Match& match = setting.match;
    match.seed = static_cast<std::uint32_t>(scenario.value_or("seed", word, match.seed));
    match.clock = static_cast<std::uint32_t>(scenario.value_or("clock", word, match.clock));
    if (const Node* first = scenario.find("p1")) match.first = read_side(*first, setting.notes);
    if (const Node* second = scenario.find("p2")) match.second = read_side(*second, setting.notes);
    setting.goal = read_scenario_goal(scenario, match.first);
    return setting;
}

void write_position(Node& side, const Board& board, std::span<const Pair> pairs) {
    std::vector<Node> items;
    items.reserve(pairs.size());
    for (const Pair pair : pairs) items.push_back(Node::of_text(to_string(pair)));
    side.set("pairs", Node::of_list(std::move(items)));

    const std::string cells = to_string(board);
    std::vector<Node> rows;
    for (int y = std::countr_zero(board.filled_rows() | 1U << bottom_row); y < board_height; ++y)
        rows.push_back(Node::of_text(cells.substr(static_cast<std::size_t>(y) * board_width, board_width)));
    side.set("board", Node::of_list(std::move(rows)));
}
}  // namespace subpixel::puyo
