#include "subpixel/analysis/hunt.hpp"

#include <algorithm>

#include "search/problem.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
/// Two engines that get the same input. A state is the first's and then the second's, so fields read the first.
class Twins final : public search::Stepper {
public:
    Twins(const Engine& first, const Engine& second) : first_(first), second_(second), size_(first.state_size()) {}

    Events step(Snapshot& state, Input input) const override {
        return first_.step(state.data(), input) | second_.step(&state[size_], input);
    }

    void step_from(const std::byte* const* parents, std::span<const Input> inputs, Keep keep, std::byte* states,
                   Events* events) const override {
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            std::byte* const pair = states + 2 * size_ * i;
            const std::byte* const twin = parents[i] + size_;
            Events of_twin;
            first_.step_from(&parents[i], inputs.subspan(i, 1), keep, pair, &events[i]);
            second_.step_from(&twin, inputs.subspan(i, 1), keep, pair + size_, &of_twin);
            events[i] |= of_twin;
        }
    }

    /// A pad that is the same as another to one twin may not be to the other, so unless their lists agree, this offers
    /// every combination of the buttons in either.
    void list_moves(const std::byte* state, Moves& moves) const override {
        Moves others(moves.allowed());
        first_.list_moves(state, moves);
        second_.list_moves(state + size_, others);
        if (std::equal(moves.pads().begin(), moves.pads().end(), others.pads().begin(), others.pads().end())) return;
        Pad buttons;
        for (const Pad pad : moves.pads()) buttons |= pad;
        for (const Pad pad : others.pads()) buttons |= pad;
        moves.clear();
        moves.offer_all(buttons);
    }

private:
    const Engine& first_;
    const Engine& second_;
    std::size_t size_;
};
}  // namespace

Apart parse_apart(const GameInfo& game, std::string_view text) {
    const std::size_t sign = text.find_first_of(">=");
    Apart apart{&game.field(trim(text.substr(0, sign)))};
    if (sign == std::string_view::npos) return apart;
    const std::string_view rest = text.substr(sign);
    if (rest.starts_with('>') && !rest.starts_with(">=")) throw Error(in_quotes(text) + " is not FIELD=N, as in x=32");
    const Domain& domain = apart.field->domain;
    apart.distance = range(1, INT32_MAX, domain.unit).parse(trim(rest.substr(rest.find('=') + 1)));
    if (apart.distance < 1) throw Error(in_quotes(text) + " needs a distance of 1 or more, as in x=32");
    if (domain.kind != Domain::Kind::integer && apart.distance != 1) {
        throw Error(std::string(apart.field->name) + " is not a number, so it can only be 1 apart");
    }
    return apart;
}

std::unique_ptr<Search> start_hunt(const Engine& first, const Twin& second, Apart apart, const Objective& also,
                                   const SearchOptions& options) {
    if (first.game().fields.data() != second.engine.game().fields.data() ||
        first.state_size() != second.engine.state_size()) {
        throw Error("a hunt needs two rule sets of one game");
    }
    Snapshot start = search::start_of(first, options.start);
    const Snapshot other = search::start_of(second.engine, second.start);
    start.insert(start.end(), other.begin(), other.end());
    const search::Gap gap{apart.field, apart.distance, first.state_size()};
    const Keep keep = apart.field->inert ? Keep::every_field : also.keep();
    return search::start(
        {first, std::make_unique<Twins>(first, second.engine), also, gap, start, options.allowed, keep}, options);
}

Solution hunt(const Engine& first, const Twin& second, Apart apart, const Objective& also,
              const SearchOptions& options) {
    return search::run(*start_hunt(first, second, apart, also, options), options);
}
}  // namespace subpixel
