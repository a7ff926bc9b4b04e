#include "crossing.hpp"
#include "games/puyo/values.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/puyo/builder.hpp"
#include "subpixel/puyo/links.hpp"

namespace subpixel::python {
namespace {
using puyo::Board;
/// The axis's column and the rotation.
using Spot = std::pair<int, int>;
using Boards = nb::ndarray<nb::numpy, uint16_t, nb::shape<-1, 3, 8>, nb::c_contig, nb::device::cpu>;
using Chains = nb::ndarray<nb::numpy, int32_t, nb::shape<-1, 2>, nb::c_contig, nb::device::cpu>;
using Builder = Exclusive<puyo::Builder>;
using Computer = std::unique_ptr<subpixel_puyo_computer, decltype(&subpixel_puyo_computer_destroy)>;

struct Resolved {
    Board board;
    puyo::Chain chain;
};

struct Opponent {
    Computer computer;
};

subpixel_puyo_board c_board(const Board& board) { return c::same_bytes<subpixel_puyo_board>(board); }
Spot spot_of(puyo::Placement placement) { return {placement.x, static_cast<int>(placement.rotation)}; }

subpixel_puyo_placement c_placement(Spot spot) {
    range(0, puyo::board_width - 1).check("a placement's column", spot.first);
    range(SUBPIXEL_PUYO_UP, SUBPIXEL_PUYO_LEFT).check("a placement's rotation", spot.second);
    return {static_cast<int8_t>(spot.first), static_cast<uint8_t>(spot.second)};
}

Board settled(Board board) {
    settle(board);
    return board;
}

Board placed(const Board& board, std::string_view pair, Spot spot) {
    subpixel_puyo_board changed = c_board(board);
    check(subpixel_puyo_place(&changed, c::same_bytes<subpixel_puyo_pair>(puyo::parse_pair(pair)), c_placement(spot)));
    return c::same_bytes<Board>(changed);
}

nb::dict every_move(const Board& board, std::string_view pair) {
    std::array<puyo::Outcome, puyo::placement_count> room;
    nb::dict outcomes;
    for (const puyo::Outcome& each : play_all(settled(board), puyo::parse_pair(pair), room))
        outcomes[nb::cast(spot_of(each.placement))] = Resolved{each.board, each.chain};
    return outcomes;
}

std::string keys_to(const Board& board, Spot spot) {
    const subpixel_puyo_board given = c_board(board);
    const subpixel_puyo_placement placement = c_placement(spot);
    std::vector<subpixel_input> inputs(1 << 12);  // At a round's first speed, a pair locks long before this.
    size_t count = 0;
    check(status_without_lock(
        [&] { return subpixel_puyo_keys(&given, placement, nullptr, 0, inputs.data(), inputs.size(), &count); }));
    return to_keys(c::from_c(std::span(inputs).first(count)));
}

char letter_at(const Board& board, Spot place) {
    const subpixel_puyo_board given = c_board(board);
    int32_t cell = 0;
    check(subpixel_puyo_get_cell(&given, place.first, place.second, &cell));
    return puyo::cell_letters[static_cast<size_t>(cell)];
}

std::string short_text(const Board& board) {
    return to_string(board, puyo::board_height - std::countr_zero(board.filled_rows() | 1U << puyo::bottom_row));
}

void bind_board(nb::module_& module) {
    nb::class_<Board> board_type(module, "Board",
                                 "A Puyo board, which never changes.\n\nColumns are x = 0 to 5 from the left, and rows "
                                 "are y = 0 to 13 from the top. A pair is "
                                 "two letters,\nthe axis first: \"RG\". A placement is the axis's column and a "
                                 "`Rotation`. Floating puyos fall before\nanything is placed or resolved.");
    nb::class_<Resolved>(module, "Resolved", "A board once its chain is over.")
        .def_prop_ro(
            "board", [](const Resolved& self) { return self.board; }, "What is left.")
        .def_prop_ro(
            "links", [](const Resolved& self) { return self.chain.links; }, "The chain's length; 0 if nothing popped.")
        .def_prop_ro(
            "score", [](const Resolved& self) { return self.chain.score; }, "Its points, without an all-clear bonus.")
        .def("__repr__", [](const Resolved& self) {
            return nb::str("Resolved(board={!r}, links={}, score={})")
                .format(Board(self.board), self.chain.links, self.chain.score);
        });
    board_type
        .def(
            "__init__",
            [](Board* self, std::string_view text) {
                new (self) Board(text.empty() ? Board() : puyo::parse_position(text, puyo::LinkGoal::skip).board);
            },
            "text"_a = "",
            "Read rows of six letters from `.RGBYPO`, with the bottom row last, or a Puyo Nexus, puyop or Ishikawa "
            "link.")
        .def("__str__", short_text, "The rows from the highest puyo down, end to end.")
        .def("__repr__", [](const Board& self) { return "Board('" + short_text(self) + "')"; })
        .def(
            "__eq__",
            [](const Board& self, nb::handle other) {
                return nb::isinstance<Board>(other) && self == nb::cast<const Board&>(other);
            },
            nb::sig("def __eq__(self, other: object, /) -> bool"))
        .def("__hash__", [](const Board& self) { return nb::hash(nb::bytes(&self, sizeof self)); })
        .def(
            "__reduce__",
            [](const Board& self) { return nb::make_tuple(nb::type<Board>(), nb::make_tuple(short_text(self))); },
            nb::sig("def __reduce__(self) -> tuple[typing.Any, ...]"))
        .def(
            "__bytes__", [](const Board& self) { return nb::bytes(&self, sizeof self); },
            "The three bit planes, as in one row of a batch.")
        .def_static(
            "from_bytes",
            [](const nb::bytes& planes) {
                check_size("a board's size in bytes", planes.size(), sizeof(Board));
                return c::read_board(static_cast<const subpixel_puyo_board*>(planes.data()));
            },
            "planes"_a, "The opposite of `bytes(board)`.")
        .def("__getitem__", letter_at, "The letter at `board[x, y]`.")
        .def_prop_ro("link", puyo::nexus_link, "A Puyo Nexus link to this board.")
        .def(
            "placements",
            [](const Board& self) {
                std::vector<Spot> spots;
                for (const puyo::Placement each : list_placements(settled(self))) spots.push_back(spot_of(each));
                return spots;
            },
            "The placements that a pair can be steered to.")
        .def("place", placed, "pair"_a, "placement"_a, "The board with a pair dropped on it, before anything pops.")
        .def(
            "resolve",
            [](const Board& self) {
                Resolved done{settled(self), {}};
                done.chain = resolve(done.board);
                return done;
            },
            "Pop and drop until nothing is left to pop.")
        .def("play_all", every_move, "pair"_a,
             nb::sig("def play_all(self, pair: str) -> dict[tuple[int, int], Resolved]"),
             "Place and resolve a pair in every reachable way, which is much faster than a call for each.")
        .def("keys_to", keys_to, "placement"_a,
             "Fast keys from a pair's appearance to its lock there, at a round's first speed.")
        .def(
            "_repr_svg_",
            [](const Board& self) { return nb::module_::import_("subpixel.puyo").attr("plot")(Board(self)); },
            nb::sig("def _repr_svg_(self) -> str"));

    module.def(
        "board_of",
        [](Game& game, int player) {
            subpixel_puyo_board board;
            check(subpixel_puyo_get_board(&game.get(), player, &board));
            return c::same_bytes<Board>(board);
        },
        "game"_a, "player"_a = 0, "The present board of player 0 or 1 in a game of `puyo-tsu`.");
    module.def(
        "resolve_boards",
        [](const Boards& boards, const Chains& chains) {
            const size_t count = boards.shape(0);
            check_size("the number of chains", chains.shape(0), count);
            const auto work = [&] {
                return subpixel_puyo_resolve_batch(reinterpret_cast<subpixel_puyo_board*>(boards.data()), count,
                                                   reinterpret_cast<subpixel_puyo_chain*>(chains.data()));
            };
            check(count < few_steps ? work() : status_without_lock(work));
        },
        "boards"_a.noconvert(), "chains"_a.noconvert());
}

void make_builder(Builder* self, const Board& board, const std::vector<std::string>& pairs, std::optional<int> width,
                  std::optional<int> depth, std::optional<int> guesses, std::optional<int> colours,
                  std::optional<int> target, std::optional<int> moves_left) {
    const puyo::BuildSettings usual;
    std::vector<puyo::Pair> in_sight;
    in_sight.reserve(pairs.size());
    for (const std::string& pair : pairs) in_sight.push_back(puyo::parse_pair(pair));
    new (self) Builder({board,
                        in_sight,
                        {width.value_or(usual.width), depth.value_or(usual.depth), guesses.value_or(usual.guesses),
                         colours.value_or(usual.colours), target.value_or(usual.target), moves_left}});
}

bool advance_builder(Builder& self, double seconds) {
    using Clock = std::chrono::steady_clock;
    self.work_on(SIZE_MAX, [seconds, start = Clock::now()](puyo::Builder& builder) {
        return c::guard([&] {
            while (builder.step() && std::chrono::duration<double>(Clock::now() - start).count() < seconds) continue;
        });
    });
    return self.get().is_over();
}

void bind_builder(nb::module_& module) {
    using puyo::Candidate;
    static constexpr auto pair_of = [](puyo::Chain chain) { return std::pair(chain.links, chain.score); };
    nb::class_<Candidate>(module, "Candidate", "A placement of the first pair, and what the builder made of it.")
        .def_prop_ro(
            "placement", [](const Candidate& self) { return spot_of(self.placement); },
            "The axis's column and the rotation.")
        .def_ro("survives", &Candidate::survives, "Whether the next pair has room.")
        .def_ro("expected", &Candidate::expected,
                "The points of the best chain found after it, averaged over the guesses.")
        .def_prop_ro(
            "fired", [](const Candidate& self) { return pair_of(self.fired); },
            "The links and points that the move itself sets off.")
        .def_prop_ro(
            "best", [](const Candidate& self) { return pair_of(self.best); },
            "The links and points of the best chain found after it in any guess.")
        .def_prop_ro("why", puyo::why, "One sentence on what the move does and what may come of it.")
        .def("__repr__", [](const Candidate& self) {
            return nb::str("<Candidate {}: {}>").format(spot_of(self.placement), why(self));
        });
    nb::class_<Builder>(module, "Builder",
                        "The chain builder's search, which can be advanced in slices. `advise` runs a whole one.")
        .def("__init__", make_builder, "board"_a, "pairs"_a, nb::kw_only(), "width"_a = nb::none(),
             "depth"_a = nb::none(), "guesses"_a = nb::none(), "colours"_a = nb::none(), "target"_a = nb::none(),
             "moves_left"_a = nb::none(),
             "`pairs` are those in sight, the present one first.\n\nIt keeps `width` boards after each move, looks "
             "`depth` moves ahead, and tries "
             "`guesses` queues of\nunseen pairs. A chain of fewer than `target` points is fired only as a last resort.")
        .def("advance", advance_builder, "seconds"_a, "Search for about so long, and say whether the search is over.")
        .def(
            "candidates", [](Builder& self) { return self.get().advice().candidates; },
            "The answer so far, the best first. There is none if the game is lost.");

    nb::class_<Opponent>(module, "Computer", "A computer player for a game of `puyo-tsu`.")
        .def(
            "__init__",
            [](Opponent* self, const char* strength, int player) {
                subpixel_puyo_computer* made = nullptr;
                check(subpixel_puyo_computer_create(strength, player, &made));
                new (self) Opponent{{made, subpixel_puyo_computer_destroy}};
            },
            "strength"_a, "player"_a = 0, "`strength` is greedy, easy, normal or hard, and `player` is 0 or 1.")
        .def(
            "play",
            [](Opponent& self, Game& game) {
                subpixel_input input = 0;
                check(subpixel_puyo_computer_play(self.computer.get(), &game.get(), &input));
                return input;
            },
            "game"_a, "The buttons that it holds for the game's next step. Join two players' with `|`.");
}
}  // namespace

void bind_puyo(nb::module_& module) {
    bind_board(module);
    bind_builder(module);
}
}  // namespace subpixel::python
