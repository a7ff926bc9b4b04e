// The part of a session that runs its ghost.
#include <algorithm>

#include "subpixel/session/session.hpp"

namespace subpixel {
namespace {
RuleSet stock_rules_for(const RuleSet& rules) { return RuleSet(rules.game()).played_by(rules.character()); }

bool has_same_states(const Engine& one, const Engine& other) {
    return &one.game() == &other.game() && one.state_size() == other.state_size() && one.players() == other.players();
}
}  // namespace

void Session::set_ghost(std::optional<Ghost> ghost) {
    own_ghost_ = std::move(ghost);
    summon_ghost();
}

void Session::keep_take() {
    if (inputs_.empty()) throw Error("there is no take to keep yet; play something first");
    set_ghost(Ghost{"your take", rules(), inputs_, scenario_.engine});
    want_ghost(true);
}

void Session::summon_ghost() {
    ghost_engine_.reset();
    ghost_checkpoints_.reset();
    const Ghost usual{"", stock_rules_for(rules())};
    const Ghost& ghost = own_ghost_ ? *own_ghost_ : usual;
    const bool has_start = ghost.engine && has_same_states(*ghost.engine, engine());
    if (!has_start && !ghost.inputs && ghost.rules == rules()) return;  // It would only hide behind the player.
    try {
        ghost_engine_ = (has_start ? *ghost.engine : engine()).with_rules(ghost.rules);
    } catch (const Error&) {
        return;  // This scenario cannot be played under its rules.
    }
    ghost_checkpoints_.emplace(ghost_engine_);
}

Excerpt Session::ghost_between(std::size_t first, std::size_t last) const {
    if (!own_ghost_ || !own_ghost_->inputs) return ghost_checkpoints_->excerpt(inputs_, first, last);
    std::vector<Input>& own = *own_ghost_->inputs;
    own.resize(std::max(own.size(), last));
    return ghost_checkpoints_->excerpt(own, first, last);
}
}  // namespace subpixel
