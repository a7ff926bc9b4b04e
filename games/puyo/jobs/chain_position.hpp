// Where the `chain` job's position comes from, and how it is saved.
#pragma once
#include "subpixel/puyo/chain_job.hpp"

namespace subpixel::puyo {
struct RuledPosition {
    Position position;
    RuleSet rules;
};

/// The request's board, with the request's pairs, goal and rules in place of its own. A file that it reads is protected
/// from `outputs`.
RuledPosition requested_position(const ChainRequest& request, Outputs& outputs, const Control& control);

/// A scenario in which a plan's keys play it, and which `requested_position` reads back.
std::string scenario_for(const Position& position, const RuleSet& rules);
}  // namespace subpixel::puyo
