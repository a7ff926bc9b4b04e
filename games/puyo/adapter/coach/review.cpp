#include "review.hpp"

#include <fmt/core.h>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/puyo/panels.hpp"

namespace subpixel::puyo {
namespace {
std::string cancel_sentence(const Review& review) {
    if (review.cancel == Cancel::none) return {};
    if (review.cancel == Cancel::landed) return " The motion cancel landed.";
    return fmt::format(" The motion cancel was {} {}.", count_of(review.frames_off, "frame"),
                       review.cancel == Cancel::early ? "early" : "late");
}
}  // namespace

std::vector<Remark> review_last_move(const Journal& journal) {
    using Mood = Remark::Mood;
    if (journal.finished().empty()) return {};
    const Journal::Entry& entry = journal.finished().back();
    const Turn turn = journal.turn_of(entry);
    const std::optional<Review> review = review_keys(turn, journal.pads_of(entry), entry.player().pad);
    if (!review) return {};

    const int lost = review->frames_lost;
    std::vector<Remark> remarks{
        {(lost == 0 ? "No frames" : count_of(lost, "frame")) + " lost." + cancel_sentence(*review),
         lost <= few_frames ? Mood::good : Mood::bad},
        {fmt::format("Move {} went to {}, in {} frames.", journal.finished().size(), describe(review->placement),
                     review->frames),
         Mood::aside}};
    if (lost == 0) return remarks;
    const Route& best = review->best;
    remarks.push_back(
        {fmt::format("{}, {} frames: {}", best.proved ? "Fastest" : "Best found", best.frames, to_keys(best.keys)),
         Mood::aside});
    const Route simplest = simplest_route(turn, review->placement, best);
    if (simplest.keys != best.keys && simplest.frames < review->frames)
        remarks.push_back(
            {fmt::format("Simpler, {} frames: {}", simplest.frames, to_keys(simplest.keys)), Mood::aside});
    return remarks;
}
}  // namespace subpixel::puyo
