// The computer decides once for each pair: where it goes, and then by which keys.
#include "subpixel/puyo/computer.hpp"

#include <algorithm>
#include <cstring>

#include "boards.hpp"
#include "foresight.hpp"
#include "subpixel/puyo/builder.hpp"
#include "subpixel/puyo/coaching.hpp"
#include "subpixel/puyo/match.hpp"

namespace subpixel::puyo {
namespace {
/// What a strength can do. The size of the builder's search is what bounds the work of a frame.
struct Skill {
    int width = 0, depth = 0, guesses = 0;
    int most_garbage = 0;  ///< It fires any chain that sends this much beyond what it has to cancel.
    int hesitation = 0;    ///< Frames before it steers a new pair.
    int caution = 0;       ///< The garbage that it expects each coloured puyo of its rival's to cancel.
};

constexpr std::array<Skill, strength_names.size()> skills{
    {{}, {8, 5, 1, 18, 16}, {14, 7, 2, 45, 8}, {30, 9, 3, 1000, 0, 8}}};

/// Less garbage than this is cheaper to dig through than to answer.
constexpr int harmful_garbage = 5;
constexpr int usual_move_frames = 48;
/// A placement may be within reach by geometry and not in time. Each try is a search for keys.
constexpr std::size_t most_tries = 3;

int free_rows(const Board& board, int x) { return board.landing_row(x, ghost_row) - hidden_row; }

/// Whether a pair that was picked up late has fallen too far to be lifted onto a placement.
bool is_below(const Piece& piece, Placement placement, const Board& board) {
    const int row = std::min(board.landing_row(placement.x, ghost_row),
                             board.landing_row(placement.x + child_dx(placement.rotation), ghost_row));
    return piece.y > std::max(row + 1, spawn_y + 1);
}

/// The garbage that is on its way to a player.
struct Threat {
    int garbage = 0;
    int moves = 1;  ///< That can be made before it falls, this one among them.
};

/// A chain that has begun can be read off its board, with the time that it has left.
Threat threat_to(const Player& player, const Player& rival, int price) {
    Threat threat{player.pending + player.ready};
    if (rival.phase < Phase::settle || rival.phase > Phase::fall) return threat;
    Board board = rival.board;
    if (rival.phase == Phase::settle) {
        const auto& [axis, child] = rival.landings;
        if (axis.frames_left > 0) board.set(axis.x, axis.y, rival.queue[0].axis);
        if (child.frames_left > 0) board.set(child.x, child.y, rival.queue[0].child);
    }
    settle(board);
    // A link that flashes is still on the board, though it is counted, and after its first frame scored.
    const bool flashes = rival.phase == Phase::flash;
    int number = rival.chain - int{flashes};
    int points = 0;
    int frames = flashes ? -rival.elapsed : rival.duration - rival.elapsed;
    for (const Link& link : resolve_links(board)) {
        ++number;
        if (number > rival.chain || rival.elapsed == 0) points += find_pop(link.before, number).points;
        frames += link.frames;
    }
    if (number > 0) threat.garbage += (points + rival.unspent) / price;
    if (player.ready < harmful_garbage) threat.moves += std::max(frames, 0) / usual_move_frames;
    return threat;
}

/// The garbage that would fill the cell where a rival's pairs appear, even after its answer. It has some moves in which
/// to lengthen the best chain on its board, or to make a better one of its other puyos.
int garbage_to_win(const Player& rival, int price, const Skill& skill) {
    Board board = rival.board;
    settle(board);
    resolve(board);
    int garbage = board_width * free_rows(board, spawn_x);
    if (const std::optional<Trigger> answer = best_trigger(board)) garbage += 2 * answer->chain.score / price;
    for (int x = 0; x < board_width; ++x) {
        for (int y = hidden_row; y < board_height; ++y) garbage += is_coloured(board.at(x, y)) ? skill.caution : 0;
    }
    return garbage;
}

/// The most points now, and failing that, like colours side by side and low down.
std::vector<Placement> greedy_choices(const Player& player) {
    std::array<Outcome, placement_count> room;
    std::vector<std::pair<int, std::size_t>> ranks;
    for (const Outcome& outcome : play_all(player.board, player.queue[0], room)) {
        int worth = has_room_for_a_pair(outcome.board) ? 100 * outcome.chain.score : -1'000'000;
        for (int x = 0; x < board_width; ++x) {
            for (int y = top_visible_row; y < board_height; ++y) {
                const Cell cell = outcome.board.at(x, y);
                if (!is_coloured(cell)) continue;
                const int joins =
                    int{x > 0 && outcome.board.at(x - 1, y) == cell} + int{outcome.board.at(x, y - 1) == cell};
                worth += 8 * joins - (bottom_row - y);
            }
        }
        ranks.emplace_back(-worth, ranks.size());
    }
    std::sort(ranks.begin(), ranks.end());
    std::vector<Placement> choices(ranks.size());
    std::transform(ranks.begin(), ranks.end(), choices.begin(), [&](auto rank) { return room[rank.second].placement; });
    return choices;
}

/// Builds until a chain would win, or until garbage leaves no more time.
std::vector<Placement> built_choices(const Player& player, const Player& rival, int price, const Skill& skill) {
    const Threat threat = threat_to(player, rival, price);
    const int headroom = free_rows(player.board, spawn_x);
    const bool must_answer = threat.garbage >= std::min(harmful_garbage, std::max(headroom - 2, 1));
    const int wanted = threat.garbage + std::min(garbage_to_win(rival, price, skill), skill.most_garbage);
    const int points_wanted = std::max(wanted * price - player.unspent, 1);

    BuildSettings settings{
        .width = skill.width, .depth = skill.depth, .guesses = skill.guesses, .target = points_wanted};
    if (must_answer) settings.moves_left = threat.moves;
    const Advice advice = advise(player.board, player.queue, settings);

    std::vector<Placement> choices;
    if (advice.fire_now && advice.fire_now->fired.score >= points_wanted) choices.push_back(advice.fire_now->placement);
    for (const Candidate& candidate : advice.candidates) choices.push_back(candidate.placement);
    return choices;
}
}  // namespace

Strength parse_strength(std::string_view name) { return static_cast<Strength>(one_of(strength_names).parse(name)); }

Computer::Computer(Strength strength, int player) : strength_(strength), player_(player) {
    range(0, 1).check("player", player);
}

Pad Computer::play(const State& state, const Rules& rules) {
    const Player& player = state.players[player_];
    if (player.phase != Phase::control || player.piece.locked != 0) return {};
    if (!is_on_course(state)) plan(state, rules);
    return steps_[state.clock - planned_at_].pad;
}

bool Computer::is_on_course(const State& state) const {
    const Player& player = state.players[player_];
    const std::uint32_t frame = state.clock - planned_at_;
    return frame < steps_.size() && player.board == planned_on_ && player.queue == planned_with_ &&
           player.pad.held == steps_[frame].held &&
           std::memcmp(&player.piece, &steps_[frame].piece, sizeof(Piece)) == 0;
}

void Computer::plan(const State& state, const Rules& rules) {
    const Player& player = state.players[player_];
    const Skill& skill = skills[static_cast<std::size_t>(strength_)];
    planned_at_ = state.clock;
    planned_on_ = player.board;
    planned_with_ = player.queue;
    steps_.clear();

    Piece piece = player.piece;
    PadMemory memory = player.pad;
    const auto press = [&](Pad pad) {
        steps_.push_back({piece, memory.held, pad});
        step_piece(piece, read_pad(memory, pad, rules), player.speed, player.board, rules);
    };
    // It hesitates only while that rules out no placement.
    const int last_free_row = highest_blocked_row(player.board) - 1;
    const bool is_new = piece.y == spawn_y && piece.offset == 0;
    for (int frame = 0; is_new && frame < skill.hesitation && piece.y < last_free_row; ++frame) press({});

    const std::vector<Placement> choices =
        strength_ == Strength::greedy
            ? greedy_choices(player)
            : built_choices(player, state.players[1 - player_], target_points(state.clock, rules), skill);
    const Turn turn{player.board, rules, player.speed};
    std::size_t tries = 0;
    for (const Placement placement : choices) {
        if (is_below(piece, placement, player.board)) continue;
        if (const std::optional<Route> route = quick_route(turn, placement, piece, memory)) {
            for (const Input& input : route->keys) press(input.pads[0]);
            return;
        }
        if (++tries == most_tries) break;
    }
    for (int frame = 0; frame < 2 * board_height && piece.locked == 0; ++frame) press(button::down);
}
}  // namespace subpixel::puyo
