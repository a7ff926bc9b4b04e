#include "chain_position.hpp"

#include "adapter/scenario.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/jobs/scenario.hpp"
#include "subpixel/puyo/links.hpp"
#include "subpixel/puyo/match.hpp"

namespace subpixel::puyo {
namespace {
std::optional<Goal> own_goal(const ChainRequest& request) {
    if (!request.chains && !request.all_clear)
        return request.goal ? std::optional(parse_goal(*request.goal)) : std::nullopt;
    if (request.goal) throw Error("--chains and --all-clear are short for a --goal; give one or the other");
    return Goal{.number = static_cast<int>(request.chains.value_or(0)), .clears = request.all_clear ? every_puyo : 0};
}

RuledPosition read_saved_position(const std::string& path, const Overrides& overrides, const Control& control) {
    const Scenario scenario = load_scenario(path, overrides);
    control.notes(scenario.notes);
    if (&scenario.game() != games().front()) throw Error(path + " is not a Puyo scenario");
    const Setting setting = read_setting(scenario.document);
    Position position{setting.match.first.board, {}, setting.goal};
    for (const Pair pair : setting.match.first.pairs) position.moves.push_back({pair});
    return {std::move(position), scenario.engine->rules()};
}

RuledPosition read_position(const ChainRequest& request, LinkGoal goal, Outputs& outputs, const Control& control) {
    const std::string& board = *request.board;
    const Overrides overrides{.settings = request.settings};
    const std::string extension = is_link(board) ? "" : extension_of(board);
    std::error_code unused;
    const bool is_file =
        extension == ".txt" || extension == ".toml" || (!is_link(board) && is_regular_file(Path(board), unused));
    if (is_file) outputs.protect(Path(board));
    if (extension == ".toml") return read_saved_position(board, overrides, control);

    RuledPosition read{{}, RuleSet(*games().front())};
    if (is_file) {
        at_place(board, [&, text = read_text(board)] { read.position = parse_position(text, goal); });
    } else {
        read.position = parse_position(board, goal);
    }
    if (settle(read.position.board)) control.note("the board has floating puyos, which fell first");
    std::vector<std::string> notes;
    apply_overrides(read.rules, overrides, notes);
    control.notes(notes);
    return read;
}
}  // namespace

RuledPosition requested_position(const ChainRequest& request, Outputs& outputs, const Control& control) {
    const std::optional<Goal> goal = own_goal(request);
    const bool ignores_goal = goal || request.finesse || request.build;
    RuledPosition read = read_position(request, ignores_goal ? LinkGoal::skip : LinkGoal::read, outputs, control);
    Position& position = read.position;
    if (request.restart) {
        if (position.moves.empty()) throw Error("--restart is for a link that has moves of its own");
        for (Move& move : position.moves) move.placement.reset();
    }
    if (request.pairs) set_pairs(position, *request.pairs);
    if (goal) position.goal = goal;
    return read;
}

std::string scenario_for(const Position& position, const RuleSet& rules) {
    Node scenario;
    scenario.set("game", Node::of_text(rules.game().name));
    if (position.goal) scenario.set("goal", Node::of_text(to_string(*position.goal)));
    Node changed;
    for (const Rule* rule : rules.changed()) changed.set(rule->name, Node::of_value(rule->domain, rules.get(*rule)));
    if (!rules.changed().empty()) scenario.set("rules", std::move(changed));

    std::vector<Pair> pairs;
    pairs.reserve(position.moves.size());
    for (const Move& move : position.moves) pairs.push_back(move.pair);
    write_position(scenario.set("p1", Node()), position.board, pairs);
    return scenario.to_toml();
}
}  // namespace subpixel::puyo
