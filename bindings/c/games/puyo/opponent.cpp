#include "games/puyo/family.hpp"
#include "subpixel/puyo/coaching.hpp"
#include "subpixel/puyo/computer.hpp"

using namespace subpixel;
using namespace subpixel::c;

struct subpixel_puyo_computer {
    puyo::Computer computer;
    int32_t player;
};

namespace {
static_assert(static_cast<int>(puyo::Cancel::late) == SUBPIXEL_PUYO_CANCEL_LATE);

puyo::Turn turn_on(const subpixel_puyo_board* board, const char* settings, int32_t speed) {
    const auto rules = with_settings(RuleSet(tsu()), settings).as<puyo::Rules>();
    if (speed != 0) tsu().field("speed").domain.check("speed", speed);
    return {read_settled_board(board), rules, speed != 0 ? static_cast<uint16_t>(speed) : rules.speeds[0]};
}

puyo::Route route_of_kind(const puyo::Turn& turn, puyo::Placement placement, int32_t kind) {
    range(SUBPIXEL_PUYO_QUICK, SUBPIXEL_PUYO_EXHAUSTIVE).check("kind", kind);
    std::optional<puyo::Route> route;
    if (kind != SUBPIXEL_PUYO_EXHAUSTIVE) route = quick_route(turn, placement);
    if (!route) route = fastest_route(turn, placement);
    if (!route) throw Error("no input reaches that placement at this speed");
    return kind == SUBPIXEL_PUYO_SIMPLEST ? simplest_route(turn, placement, *route) : *route;
}
}  // namespace

subpixel_status subpixel_puyo_find_route(const subpixel_puyo_board* board, subpixel_puyo_placement placement,
                                         const char* settings, int32_t speed, int32_t kind, subpixel_input* inputs,
                                         size_t capacity, size_t* needed, subpixel_puyo_route* route) {
    return guard([&] {
        const puyo::Route found = route_of_kind(turn_on(board, settings, speed), checked(placement), kind);
        if (route != nullptr)
            write_sized(route, {0, found.frames, puyo::count_presses(found.keys), found.cancels, found.proved},
                        "route");
        write_array(inputs, capacity, needed, to_c(found.keys));
    });
}

subpixel_status subpixel_puyo_keys(const subpixel_puyo_board* board, subpixel_puyo_placement placement,
                                   const char* settings, int32_t speed, subpixel_input* inputs, size_t capacity,
                                   size_t* needed) {
    return subpixel_puyo_find_route(board, placement, settings, speed, SUBPIXEL_PUYO_QUICK, inputs, capacity, needed,
                                    nullptr);
}

subpixel_status subpixel_puyo_review_keys(const subpixel_puyo_board* board, const char* settings, int32_t speed,
                                          const subpixel_input* inputs, size_t count, subpixel_puyo_review* review) {
    return guard([&] {
        std::vector<Pad> pads;
        for (const subpixel_input input : read_array<subpixel_input>(inputs, count, "inputs"))
            pads.push_back(from_c(input).pads[0]);
        const std::optional<puyo::Review> found = review_keys(turn_on(board, settings, speed), pads);
        if (!found) throw Error("these inputs lock no pair: they end too soon, or the pair has no room to appear");
        write_sized(review,
                    {0, same_bytes<subpixel_puyo_placement>(found->placement), found->frames, found->frames_lost,
                     static_cast<int32_t>(found->cancel), found->frames_off},
                    "review");
    });
}

subpixel_status subpixel_puyo_computer_create(const char* strength, int32_t player, subpixel_puyo_computer** computer) {
    return hand_over(computer, [&] {
        const std::string_view name = required(strength, "strength");
        return subpixel_puyo_computer{{known([&] { return puyo::parse_strength(name); }), player}, player};
    });
}

void subpixel_puyo_computer_destroy(subpixel_puyo_computer* computer) { delete computer; }

subpixel_status subpixel_puyo_computer_play(subpixel_puyo_computer* computer, const subpixel_game* game,
                                            subpixel_input* input) {
    return guard([&] {
        const puyo::State& state = match_with(game, required(computer, "computer")->player);
        Input held;
        held.pads[computer->player] = computer->computer.play(state, game->engine->rules().as<puyo::Rules>());
        write(input, to_c(held), "input");
    });
}
