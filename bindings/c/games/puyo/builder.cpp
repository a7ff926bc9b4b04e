#include "games/puyo/values.hpp"
#include "handles.hpp"
#include "subpixel/puyo/builder_solo.hpp"

using namespace subpixel;
using namespace subpixel::c;

struct subpixel_puyo_builder {
    puyo::Builder builder;
};

namespace {
static_assert(puyo::solo_moves == SUBPIXEL_PUYO_SOLO_MOVES);

puyo::BuildSettings read_build_settings(const subpixel_puyo_build_settings* given) {
    puyo::BuildSettings ours;
    if (given == nullptr) return ours;
    const auto theirs = read_sized(given, "settings");
    if (theirs.width != 0) ours.width = theirs.width;
    if (theirs.depth != 0) ours.depth = theirs.depth;
    if (theirs.guesses != 0) ours.guesses = theirs.guesses;
    if (theirs.colours != 0) ours.colours = theirs.colours;
    if (theirs.target != 0) ours.target = theirs.target;
    if (theirs.moves_left != 0) ours.moves_left = theirs.moves_left;
    return ours;
}

subpixel_puyo_candidate candidate_for_c(const puyo::Candidate& ours) {
    const puyo::Trigger trigger = ours.trigger.value_or(puyo::Trigger{puyo::Cell::empty, 0, 0, {}});
    subpixel_puyo_candidate theirs{same_bytes<subpixel_puyo_placement>(ours.placement),
                                   ours.survives,
                                   static_cast<uint8_t>(trigger.puyos),
                                   static_cast<int32_t>(trigger.colour),
                                   trigger.x,
                                   same_bytes<subpixel_puyo_chain>(trigger.chain),
                                   same_bytes<subpixel_puyo_chain>(ours.fired),
                                   same_bytes<subpixel_puyo_chain>(ours.best),
                                   ours.expected,
                                   {}};
    why(ours).copy(theirs.why, sizeof theirs.why - 1);
    return theirs;
}
}  // namespace

subpixel_status subpixel_puyo_builder_create(const subpixel_puyo_board* board, const subpixel_puyo_pair* pairs,
                                             size_t pair_count, const subpixel_puyo_build_settings* settings,
                                             subpixel_puyo_builder** builder) {
    return hand_over(builder, [&] {
        std::vector<puyo::Pair> in_sight;
        for (const auto pair : read_array<subpixel_puyo_pair>(pairs, pair_count, "pairs")) {
            in_sight.push_back(checked(pair));
        }
        return subpixel_puyo_builder{{read_settled_board(board), in_sight, read_build_settings(settings)}};
    });
}

void subpixel_puyo_builder_destroy(subpixel_puyo_builder* builder) { delete builder; }

subpixel_status subpixel_puyo_builder_advance(subpixel_puyo_builder* builder, size_t steps, int32_t* done) {
    return guard([&] {
        puyo::Builder& search = required(builder, "builder")->builder;
        while (steps > 0 && search.step()) --steps;
        write_if_wanted(done, search.is_over());
    });
}

subpixel_status subpixel_puyo_builder_candidates(const subpixel_puyo_builder* builder,
                                                 subpixel_puyo_candidate* candidates, size_t capacity, size_t* needed) {
    return guard([&] {
        const puyo::Advice advice = required(builder, "builder")->builder.advice();
        std::vector<subpixel_puyo_candidate> theirs;
        theirs.reserve(advice.candidates.size());
        for (const puyo::Candidate& candidate : advice.candidates) theirs.push_back(candidate_for_c(candidate));
        write_array(candidates, capacity, needed, theirs);
    });
}

subpixel_status subpixel_puyo_play_solo(uint32_t seed, const subpixel_puyo_build_settings* settings,
                                        subpixel_puyo_solo_game* game) {
    return guard([&] {
        required(game, "game");
        const puyo::SoloGame ours = play_solo(puyo::solo_pairs(seed), read_build_settings(settings));
        subpixel_puyo_solo_game theirs{same_bytes<subpixel_puyo_chain>(ours.best), ours.died, 0, {}, {}};
        for (const auto& [pair, placement] : ours.moves) {
            theirs.pairs[theirs.move_count] = same_bytes<subpixel_puyo_pair>(pair);
            theirs.placements[theirs.move_count++] = same_bytes<subpixel_puyo_placement>(placement);
        }
        write(game, theirs, "game");
    });
}
