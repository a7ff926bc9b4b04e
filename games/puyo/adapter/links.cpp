#include "subpixel/puyo/links.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "subpixel/core/error.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::puyo {
namespace {
constexpr int link_rows = 13;
constexpr std::size_t link_cells = link_rows * board_width;

constexpr std::string_view puyop_digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ[]";
constexpr std::string_view ishikawa_digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-";
/// Board letters by the numbers that puyop and Ishikawa Puyo use, and Puyo Nexus's characters by Cell.
constexpr std::string_view numbered_letters = ".RGBYPO";
constexpr std::string_view nexus_characters = "0147568";
constexpr int colour_count = 5;

/// Takes the text up to `separator` off the front of `rest`.
std::string_view take_until(std::string_view& rest, char separator) {
    const std::string_view taken = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(taken.size() + 1, rest.size()));
    return taken;
}

/// Browsers and chat programs turn `[` into `%5B`.
std::string unescaped(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char code = 0;
        const char* digits = text.data() + i + 1;
        const bool escaped =
            text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        plain += escaped ? static_cast<char>(code) : text[i];
        if (escaped) i += 2;
    }
    return plain;
}

int digit_of(char character, std::string_view digits) {
    const std::size_t digit = digits.find(character);
    if (digit == std::string_view::npos) throw Error("the link has a stray character, " + in_quotes({&character, 1}));
    return static_cast<int>(digit);
}

[[noreturn]] void fail_unmodelled(std::string_view what) {
    throw Error(
        fmt::format("the link has {}, which Subpixel does not model; it has five colours and plain garbage on a "
                    "board 6 wide and 12 high, with one hidden row",
                    what));
}

/// Links leave out the empty cells at the front.
Board board_of(const std::string& letters) {
    if (letters.size() > link_cells) {
        throw Error(
            fmt::format("the link has {} cells, but a board has {} (13 rows of 6)", letters.size(), link_cells));
    }
    return parse_board(std::string(link_cells - letters.size(), '.') + letters);
}

char numbered_letter(int number) {
    if (number >= static_cast<int>(numbered_letters.size()))
        fail_unmodelled("a wall, hard garbage or another special cell");
    return numbered_letters[number];
}

Board read_two_cell_digits(std::string_view field, std::string_view digits) {
    std::string letters;
    for (const char character : field) {
        const int digit = digit_of(character, digits);
        letters += {numbered_letter(digit / 8), numbered_letter(digit % 8)};
    }
    return board_of(letters);
}

/// Ishikawa Puyo's other form: a digit a cell, with rows that end at a full stop and leave out their last empty cells.
Board read_dotted_rows(std::string_view field) {
    std::string letters;
    while (!field.empty()) {
        // A full row may do without its full stop.
        const std::string_view row = field.substr(0, std::min<std::size_t>(field.find('.'), board_width));
        for (const char character : row) letters += numbered_letter(digit_of(character, ishikawa_digits));
        letters.append(board_width - row.size(), '.');
        field.remove_prefix(row.size());
        if (field.starts_with('.')) field.remove_prefix(1);
    }
    return board_of(letters);
}

Pair pair_of(int axis, int child) {
    if (axis >= colour_count || child >= colour_count) fail_unmodelled("a move that is not a pair of colours");
    const auto colour = [](int number) { return static_cast<Cell>(static_cast<int>(Cell::red) + number); };
    return {colour(axis), colour(child)};
}

Placement placement_of(int x, int rotation) {
    const Placement placement{static_cast<std::int8_t>(x), static_cast<Rotation>(rotation)};
    if (std::find(all_placements.begin(), all_placements.end(), placement) == all_placements.end()) {
        throw Error("the link has a move that is outside the board");
    }
    return placement;
}

Move puyop_move(int low, int high) {
    const int bits = low + 64 * high, colours = bits % 128, pose = bits / 128;
    const Pair pair = pair_of(colours / colour_count, colours % colour_count);
    return pose == 0 ? Move{pair} : Move{pair, placement_of(pose / 4 - 1, pose % 4)};
}

Move ishikawa_move(int first, int second) {
    if (first % 2 != 0) fail_unmodelled("a move that is not a pair of colours");
    const Pair pair = pair_of(first / 2 % 6, first / 2 / 6);
    return second % 2 != 0 ? Move{pair} : Move{pair, placement_of(second / 2 % 6, second / 2 / 6)};
}

std::vector<Move> read_moves(std::string_view text, std::string_view digits, Move (*read)(int, int)) {
    if (text.size() % 2 != 0) throw Error("the link ends in the middle of a move; copy all of it");
    std::vector<Move> moves;
    for (; !text.empty(); text.remove_prefix(2))
        moves.push_back(read(digit_of(text[0], digits), digit_of(text[1], digits)));
    return moves;
}

Position read_puyop(std::string_view rest) {
    rest = take_until(rest, '?');
    if (rest.ends_with('/')) rest.remove_suffix(1);
    if (rest.starts_with('=')) fail_unmodelled("puyop's form for special cells");
    const Board board = read_two_cell_digits(take_until(rest, '_'), puyop_digits);
    return {board, read_moves(rest, puyop_digits, puyop_move)};
}

/// A goal is three characters: its kind, its subject and its number. Each kind but the plain clear has a character for
/// "exactly" and then one for "at least". They are in the order of Measure, and then comes a chain with a clear.
constexpr std::string_view goal_kinds = "uvEFGHIJQRabcdwx";
constexpr std::size_t chain_and_clear_kind = goal_kinds.find('w');
constexpr char plain_clear_kind = '2';

std::optional<Goal> read_goal(std::string_view code) {
    if (code.empty()) return {};
    const std::size_t kind = goal_kinds.find(code[0]);
    if (code.size() != 3 || (kind == std::string_view::npos && code[0] != plain_clear_kind)) {
        throw Error("the puzzle's goal, " + in_quotes(code) +
                    ", is none of Ishikawa Puyo's 17 kinds; copy all of the link, or give another goal with --goal, "
                    "--chains or --all-clear");
    }
    const Kinds subject = goal_subjects[digit_of(code[1], ishikawa_digits.substr(0, goal_subjects.size()))];
    if (code[0] == plain_clear_kind) return Goal{.clears = subject};
    Goal goal{.number = digit_of(code[2], ishikawa_digits), .exactly = kind % 2 == 0};
    if (kind >= chain_and_clear_kind) {
        goal.clears = subject;
    } else {
        goal.measure = static_cast<Measure>(kind / 2);
        if (has_subject(goal.measure)) goal.subject = subject;
    }
    check_goal(goal);
    return goal;
}

std::string goal_code(const Goal& goal) {
    check_goal(goal);
    const std::size_t kind = goal.clears != 0 ? chain_and_clear_kind : 2 * static_cast<std::size_t>(goal.measure);
    const auto subject =
        std::find(goal_subjects.begin(), goal_subjects.end(), goal.clears != 0 ? goal.clears : goal.subject);
    return {goal.is_plain_clear() ? plain_clear_kind : goal_kinds[kind + (goal.exactly ? 0 : 1)],
            ishikawa_digits[subject - goal_subjects.begin()], ishikawa_digits[goal.number]};
}

Position read_ishikawa(std::string_view rest, LinkGoal goal) {
    const std::string_view field = take_until(rest, '_');
    const std::string_view moves = take_until(rest, '_');
    return {field.starts_with('~') ? read_dotted_rows(field.substr(1)) : read_two_cell_digits(field, ishikawa_digits),
            read_moves(moves, ishikawa_digits, ishikawa_move),
            goal == LinkGoal::read ? read_goal(rest.substr(rest.rfind('_') + 1)) : std::nullopt};
}

char nexus_letter(char character) {
    constexpr std::string_view special = "BCA32";
    constexpr std::array special_names{"point puyos", "sun puyos", "hard garbage", "iron puyos", "blocks"};
    if (special.find(character) != std::string_view::npos) fail_unmodelled(special_names[special.find(character)]);
    return cell_letters[digit_of(character, nexus_characters)];
}

void check_nexus_size(std::string_view key, std::string_view value) {
    if ((key == "w" && value != "6") || (key == "h" && value != "12") || (key == "hr" && value != "1")) {
        fail_unmodelled(fmt::format("another size of board ({}={})", key, in_quotes(value)));
    }
}

/// The cells may follow the size, as `(6,12)` or `(6,12,1)`.
Board read_nexus_cells(std::string_view cells) {
    if (cells.starts_with('(')) {
        if (cells.find(')') == std::string_view::npos) throw Error("the link ends inside its size; copy all of it");
        std::string_view size = take_until(cells, ')').substr(1);
        check_nexus_size("w", take_until(size, ','));
        check_nexus_size("h", take_until(size, ','));
        if (!size.empty()) check_nexus_size("hr", size);
    }
    std::string letters;
    for (const char character : cells) letters += nexus_letter(character);
    return board_of(letters);
}

/// The site's first links were `??CELLS`, and it still opens them.
Position read_nexus(std::string_view query) {
    std::optional<std::string_view> cells;
    if (query.starts_with('?')) cells = take_until(query, '&').substr(1);
    while (!query.empty()) {
        std::string_view value = take_until(query, '&');
        const std::string_view key = take_until(value, '=');
        if (key == "chain") cells = value;
        check_nexus_size(key, value);
    }
    if (!cells) throw Error("this Puyo Nexus link has no board; it needs ?chain= and the cells");
    return {read_nexus_cells(*cells)};
}

int number_of(char letter) { return static_cast<int>(numbered_letters.find(letter)); }
int colour_number(Cell colour) { return static_cast<int>(colour) - static_cast<int>(Cell::red); }

std::string two_cell_digits(const Board& board, std::string_view digits) {
    const std::string letters = to_string(board, link_rows);
    std::string field;
    for (std::size_t i = std::min(letters.find_first_not_of('.'), link_cells) / 2 * 2; i < link_cells; i += 2)
        field += digits[8 * number_of(letters[i]) + number_of(letters[i + 1])];
    return field;
}
}  // namespace

bool is_link(std::string_view text) {
    const auto has = [text](auto part) { return text.find(part) != std::string_view::npos; };
    return has('/') && (has("://") || has('?') || has(".com/"));
}

Position parse_position(std::string_view text, LinkGoal goal) {
    if (!is_link(text)) return {parse_board(text)};
    const std::string link = unescaped(trim(text.substr(0, text.find('#'))));
    const std::string lower = lower_case(link);
    const auto has = [&lower](std::string_view part) { return lower.find(part) != std::string::npos; };
    const auto after = [&](std::string_view part) {
        return has(part) ? std::string_view(link).substr(lower.find(part) + part.size()) : std::string_view();
    };
    if (has("puyop.com/s/")) return read_puyop(after("puyop.com/s/"));
    if (has("ishikawapuyo.net/") || has("ips.karou.jp/")) return read_ishikawa(after("?"), goal);
    if (has("/chainsim/chain/")) {
        throw Error("this Puyo Nexus link is a key to the site's database, and holds no board; use one with ?chain=");
    }
    if (has("puyonexus.com/chainsim") || has("puyonexus.net/chainsim")) return read_nexus(after("?"));
    throw Error(in_quotes(text) + " is not a link to puyonexus.com/chainsim, puyop.com/s or ishikawapuyo.net/simu");
}

void set_pairs(Position& position, std::string_view pairs) {
    std::erase_if(position.moves, [](const Move& move) { return !move.placement; });
    const std::vector<std::string> words = split_keys(pairs);
    if (words.empty()) throw Error("no pairs are listed; write them as RG,BY,RB");
    for (const std::string& word : words) position.moves.push_back({parse_pair(word)});
}

std::string nexus_link(const Board& board) {
    std::string cells = to_string(board, link_rows);
    for (char& cell : cells) cell = nexus_characters[cell_letters.find(cell)];
    return "https://puyonexus.com/chainsim/?chain=" +
           cells.substr(std::min(cells.find_first_not_of('0'), link_cells - 1));
}

std::string puyop_link(const Position& position) {
    std::string link = "https://www.puyop.com/s/" + two_cell_digits(position.board, puyop_digits);
    if (!position.moves.empty()) link += '_';
    for (const auto& [pair, placement] : position.moves) {
        if (!placement) break;
        const int pose = 4 * (placement->x + 1) + static_cast<int>(placement->rotation);
        const int bits = colour_count * colour_number(pair.axis) + colour_number(pair.child) + 128 * pose;
        link += {puyop_digits[bits % 64], puyop_digits[bits / 64]};
    }
    return link;
}

std::string ishikawa_link(const Position& position) {
    std::string link = fmt::format("https://ishikawapuyo.net/simu/{}.html?{}_", position.goal ? "pn" : "ps",
                                   two_cell_digits(position.board, ishikawa_digits));
    for (const auto& [pair, placement] : position.moves) {
        const int pose = placement ? 2 * (placement->x + 6 * static_cast<int>(placement->rotation)) : 1;
        link +=
            {ishikawa_digits[2 * (colour_number(pair.axis) + 6 * colour_number(pair.child))], ishikawa_digits[pose]};
    }
    return position.goal ? link + "__" + goal_code(*position.goal) : link;
}
}  // namespace subpixel::puyo
