// The fields, rules and events of puyo-tsu.
#include <algorithm>

#include "piece.hpp"
#include "subpixel/puyo/match.hpp"
#include "turn.hpp"

namespace subpixel::puyo {
namespace {
constexpr std::array<std::string_view, 11> phase_names{"control", "locked", "settle",  "scan", "flash", "burst",
                                                       "fall",    "pause",  "garbage", "next", "dead"};
constexpr std::array<std::string_view, 4> side_names{"up", "right", "down", "left"};
constexpr Unit cell_fraction{"1/65536 cell"};
constexpr Unit drop_speed{"1/65536 cell/step", 0x10000 / cell_pixels};
constexpr Unit points{"points"}, puyos{"puyos"}, seconds{"s"};
constexpr Domain speed_range = range(1, last_offset, drop_speed);
constexpr Domain garbage_range = range(0, 0xFFFF, puyos);
constexpr auto recorded = Certainty::recorded, read = Certainty::read_from_code;
constexpr Value largest_count = std::numeric_limits<std::uint32_t>::max();

template <int Index, auto Member>
constexpr Access of_player() {
    return computed([](const State& state) { return state.players[Index].*Member; },
                    [](State& state, int value) { state.players[Index].*Member = value; });
}

template <int Index, auto Member>
constexpr Access of_piece() {
    return computed([](const State& state) {
        const Player& player = state.players[Index];
        return player.phase <= Phase::locked ? static_cast<Value>(player.piece.*Member) : absent;
    });
}

template <int Index, int Place>
constexpr Access of_queue() {
    return computed_text(
        [](const State& state, std::string& text) { text = to_string(state.players[Index].queue[Place]); },
        [](std::string_view typed) { return to_string(parse_pair(typed)); });
}

template <int Index>
constexpr Access of_board() {
    return computed_text(
        [](const State& state, std::string& text) {
            text.clear();
            append_board(text, state.players[Index].board);
        },
        [](std::string_view typed) { return to_string(parse_board(typed)); });
}

/// Names are written as player 2's, and player 1's lose their last letter.
template <int Index>
constexpr auto player_fields() {
    std::array fields{
        Field{"phase2", one_of(phase_names), "The part of the turn",
              computed([](const State& state) { return state.players[Index].phase; }), recorded},
        Field{"x2", range(0, board_width - 1), "The axis's column, from the left", of_piece<Index, &Piece::x>(),
              recorded},
        Field{"y2", range(0, bottom_row), "The axis's row; 2 is the top visible one", of_piece<Index, &Piece::y>(),
              recorded},
        Field{"offset2", range(0, last_offset, cell_fraction), "How far the pair has fallen through its cell",
              of_piece<Index, &Piece::offset>(), recorded},
        Field{"rotation2",
              {.max = 3, .labels = side_names},
              "The side of the axis that the child is on",
              of_piece<Index, &Piece::rotation>(),
              recorded},
        Field{"angle2", range(0, 255, unit::angle), "Where the child is drawn; a release waits for it",
              of_piece<Index, &Piece::angle>(), recorded, true, true},
        Field{"slide2", range(-slide_pixels, slide_pixels, unit::pixels), "How far the picture lags a sideways move",
              of_piece<Index, &Piece::slide>(), recorded},
        Field{"grace2", range(0, 255, unit::steps), "Resting frames left before the lock; 0 until the first rest",
              of_piece<Index, &Piece::grace>(), recorded},
        Field{"crossings2", range(0, 255), "Times that the pair has touched the stack",
              of_piece<Index, &Piece::crossings>(), recorded},
        Field{"flip2", range(0, 1), "1 after the first of the two presses of a quick turn",
              of_piece<Index, &Piece::flip>(), recorded},
        Field{"chain2", range(0, 255), "Links so far in this turn", read_only(of_player<Index, &Player::chain>()),
              recorded},
        Field{"score2", range(0, top_score, points), "The score", of_player<Index, &Player::score>(), recorded, true,
              true},
        Field{"unspent2", range(0, 0xFFFF, points), "Points not yet turned into garbage",
              of_player<Index, &Player::unspent>(), recorded, true, true},
        Field{"pending2", garbage_range, "Incoming garbage from a chain that is still running",
              read_only(of_player<Index, &Player::pending>()), recorded},
        Field{"ready2", garbage_range, "Incoming garbage that falls at the end of the turn",
              of_player<Index, &Player::ready>(), recorded},
        Field{"speed2", speed_range, "How fast a pair falls by itself", of_player<Index, &Player::speed>(), recorded},
        Field{"board2", any_text, "14 rows of 6 cells from the top, from .RGBYPO; a condition may leave out top rows",
              of_board<Index>(), recorded},
        Field{"turns2", range(0, largest_count), "Pairs that have been dealt",
              read_only(of_player<Index, &Player::turns>()), Certainty::ours, false},
        Field{"pair2", any_text, "The pair in play, the axis first", of_queue<Index, 0>(), recorded, false},
        Field{"next_pair2", any_text, "The pair after it", of_queue<Index, 1>(), recorded, false},
    };
    for (Field& field : fields) {
        field.player = Index;
        if (Index == 0) field.name.remove_suffix(1);
    }
    return fields;
}

constexpr auto fields = [] {
    constexpr auto first = player_fields<0>(), second = player_fields<1>();
    std::array<Field, 2 * first.size() + 1> all{};
    std::copy(second.begin(), second.end(), std::copy(first.begin(), first.end(), all.begin()));
    all.back() = {"clock",
                  range(0, largest_count, unit::steps),
                  "Frames since the round began",
                  member<&State::clock>(),
                  Certainty::recorded,
                  false,
                  true};
    return all;
}();

template <auto Table, int Step>
constexpr Rule speed_rule(std::string_view name, std::string_view meaning, Certainty certainty) {
    return {name, speed_range, meaning,
            computed([](const Rules& rules) { return (rules.*Table)[Step]; },
                     [](Rules& rules, int value) { (rules.*Table)[Step] = static_cast<std::uint16_t>(value); }),
            certainty};
}

constexpr Domain frame_count = range(1, 255, unit::steps);

constexpr std::array rules{
    speed_rule<&Rules::speeds, 0>("drop_speed_0", "The first drop speed on levels 0 to 3", recorded),
    speed_rule<&Rules::speeds, 1>("drop_speed_1", "Their speed after one speed-up", recorded),
    speed_rule<&Rules::speeds, 2>("drop_speed_2", "After two", read),
    speed_rule<&Rules::speeds, 3>("drop_speed_3", "After three", read),
    speed_rule<&Rules::speeds, 4>("drop_speed_4", "After four", read),
    speed_rule<&Rules::speeds, 5>("drop_speed_5", "After five", read),
    speed_rule<&Rules::speeds, 6>("drop_speed_6", "After six", read),
    speed_rule<&Rules::speeds, 7>("drop_speed_7", "After seven or more", read),
    speed_rule<&Rules::hardest_speeds, 0>("hardest_speed_0", "The first drop speed on level 4", recorded),
    speed_rule<&Rules::hardest_speeds, 1>("hardest_speed_1", "Its speed after one speed-up", read),
    speed_rule<&Rules::hardest_speeds, 2>("hardest_speed_2", "After two", read),
    speed_rule<&Rules::hardest_speeds, 3>("hardest_speed_3", "After three", read),
    speed_rule<&Rules::hardest_speeds, 4>("hardest_speed_4", "After four", read),
    speed_rule<&Rules::hardest_speeds, 5>("hardest_speed_5", "After five", read),
    speed_rule<&Rules::hardest_speeds, 6>("hardest_speed_6", "After six or more", read),
    Rule{"speed_up_puyos", range(1, 255, puyos), "Coloured puyos to pop for each speed-up",
         member<&Rules::speed_up_puyos>(), recorded},
    Rule{"soft_drop_speed", range(1, half_cell, drop_speed), "The drop speed with Down held",
         member<&Rules::soft_drop_speed>(), recorded},
    Rule{"down_slows_fast_drop", on_off,
         "Down gives a soft drop even at speeds above 0x8000, as is widely believed. In this revision it does not slow "
         "the pair there, but it still skips the grace period",
         member<&Rules::down_slows_fast_drop>(), Certainty::ours},
    Rule{"grace_period", frame_count, "Resting frames, after the first, until a pair locks",
         member<&Rules::grace_period>(), recorded},
    Rule{"crossing_limit", range(1, 255), "The touch on which a pair locks at once", member<&Rules::crossing_limit>(),
         recorded},
    Rule{"repeat_delay", frame_count, "From a press of Left or Right to its first repeat",
         member<&Rules::repeat_delay>(), recorded},
    Rule{"repeat_interval", frame_count, "Between later repeats", member<&Rules::repeat_interval>(), recorded},
    Rule{"has_quick_turn", on_off, "Two presses turn a pair by 180 degrees between two walls",
         member<&Rules::has_quick_turn>(), recorded},
    Rule{"all_clear_points", range(0, 0xFFFF, points), "For emptying the board", member<&Rules::all_clear_points>(),
         recorded},
    Rule{"target_points", range(1, 0xFFFF, points), "The price of one garbage puyo until margin time",
         member<&Rules::target_points>(), recorded},
    Rule{"margin_seconds", range(0, 0xFFFF, seconds), "When that price starts to fall, from 52 down to 1",
         member<&Rules::margin_seconds>(), recorded},
    Rule{"offset_end_seconds", range(0, 0xFFFF, seconds), "When attacks stop cancelling incoming garbage",
         member<&Rules::offset_end_seconds>(), recorded},
    Rule{"garbage_limit", range(1, 255, puyos), "The most garbage that falls in one turn",
         member<&Rules::garbage_limit>(), recorded},
};

constexpr auto events = [] {
    constexpr std::array each{
        EventInfo{"moved2", event::moved, "The pair moved sideways"},
        EventInfo{"turned2", event::turned, "The pair turned"},
        EventInfo{"touched2", event::touched, "The pair touched the stack and began to bounce"},
        EventInfo{"locked2", event::locked, "The pair can no longer be steered"},
        EventInfo{"placed2", event::placed, "A puyo joined the board"},
        EventInfo{"popped2", event::popped, "A link's groups went"},
        EventInfo{"attacked2", event::attacked, "A link sent or cancelled garbage"},
        EventInfo{"garbage_landed2", event::garbage_landed, "Garbage joined the board"},
        EventInfo{"all_clear2", event::all_clear, "The turn ended with an empty board"},
        EventInfo{"appeared2", event::appeared, "A new pair appeared"},
        EventInfo{"lost2", player_lost, "A pair was due and had no room"},
    };
    std::array<EventInfo, 2 * each.size()> all{};
    for (std::size_t i = 0; i < each.size(); ++i) {
        const auto& [name, raised, meaning] = each[i];
        all[i] = {name.substr(0, name.size() - 1), raised, meaning};
        all[each.size() + i] = {name, event::of_player_2(raised), meaning};
    }
    return all;
}();

constexpr std::array guides{
    SearchGuide{.field = "x", .grain = 1},        SearchGuide{.field = "y", .grain = 1},
    SearchGuide{.field = "rotation", .grain = 1}, SearchGuide{.field = "phase", .grain = 1},
    SearchGuide{.field = "turns", .grain = 1},    SearchGuide{.field = "chain", .grain = 1},
};

constexpr Rules stock_rules;

constexpr GameInfo tsu{
    .name = "puyo-tsu",
    .title = "Puyo Puyo Tsu (Mega Drive, revision 0)",
    .players = 2,
    .buttons = button::directions | button::abc,
    .fields = fields,
    .rules = rules,
    .stock_rules = &stock_rules,
    .events = events,
    .guides = guides,
};
}  // namespace

std::span<const GameInfo* const> games() {
    static constexpr std::array all{&tsu};
    return all;
}
}  // namespace subpixel::puyo
