#include "evaluator.hpp"

#include <cmath>
#include <numeric>
#include <random>

namespace subpixel::search {
namespace {
/// What a wrong flag or label counts as, and a wrong letter of a text, which takes far longer to mend.
constexpr float mismatch_grains = 4;
constexpr float letter_grains = 100;
/// Past any field's range, yet its square is finite.
constexpr float far = 1e15F;
/// However fast a state closes in, this share of the way still counts, so that nearer stays better.
constexpr float least_share = 0.125F;
/// A float this large has no fraction, so adding it rounds a number to a whole one, which is then in its low bits.
constexpr float rounder = 0x1.8p23F;

float per_pixel(const Field& field) { return static_cast<float>(std::max(1, field.domain.unit.per_pixel)); }

std::uint32_t mix(std::uint32_t hash) {
    constexpr std::uint32_t golden = 0x9E3779B1;  // 2^32 over the golden ratio.
    hash = (hash ^ hash >> 16) * golden;
    return hash ^ hash >> 15;
}

std::uint32_t letters_apart(std::string_view a, std::string_view b) {
    if (a.size() > b.size()) std::swap(a, b);
    return std::inner_product(a.begin(), a.end(), b.begin(), static_cast<std::uint32_t>(b.size() - a.size()),
                              std::plus{}, std::not_equal_to{});
}
}  // namespace

Evaluator::Evaluator(const Problem& problem, const Strategy& strategy, const Heuristic* heuristic)
    : problem_(problem),
      strategy_(strategy),
      reader_(heuristic),
      heuristic_(strategy.is_guided ? heuristic : nullptr),
      player_size_(problem.engine.player_size()) {
    add_guides(problem.engine.game());
    for (const Condition& goal : problem.objective.goals) {
        const std::optional<Target> target = target_of(goal);
        if (target && features_.size() < most_features) {
            add_range(*target);
        } else {
            other_goals_.push_back(&goal);
        }
    }
    std::mt19937 random(strategy.seed);
    for (Feature& feature : features_) {
        feature.border = static_cast<float>(random() % 1024 | 1) / 1024;  // Never a half, where rounding is to even.
        feature.weight = random() | 1;
        if (problem.gap && problem.gap->field == feature.field) gap_grain_ = feature.grain;
    }
}

std::size_t Evaluator::feature_for(const Field& field) {
    const auto found = std::find_if(features_.begin(), features_.end(),
                                    [&](const Feature& feature) { return feature.field == &field; });
    if (found != features_.end()) return static_cast<std::size_t>(found - features_.begin());
    features_.push_back({.get = field.access.get, .field = &field, .grain = per_pixel(field)});
    return features_.size() - 1;
}

// The guides' own numbers come first, in the order in which a heuristic reads them.
void Evaluator::add_guides(const GameInfo& game) {
    const auto guides = game.guides.first(std::min(game.guides.size(), most_features / 2));
    for (const SearchGuide& guide : guides) {
        if (guide.get != nullptr) {
            features_.push_back({.get = guide.get, .cells_per_unit = 1 / static_cast<float>(guide.grain)});
        } else if (const Field& field = game.field(guide.field); field.access.get != nullptr) {
            feature_for(field);
        }
    }
    for (const SearchGuide& guide : guides) {
        if (guide.get == nullptr) follow_guide(guide);
    }
}

void Evaluator::follow_guide(const SearchGuide& guide) {
    const Field& field = problem_.engine.game().field(guide.field);
    if (field.access.get == nullptr) return;
    const std::size_t index = feature_for(field);
    if (!guide.rate.empty()) {
        const Field& rate = problem_.engine.game().field(guide.rate);
        const std::size_t rate_index = feature_for(rate);
        has_rates_ = true;
        features_[index].rate = rate_index;
        features_[index].per_rate = per_pixel(field) / per_pixel(rate);
    }
    if (guide.grain == 0) return;
    const float scale = !guide.rate.empty()               ? strategy_.place_scale
                        : field.domain.unit.per_pixel > 0 ? strategy_.speed_scale
                                                          : 1;
    features_[index].grain = static_cast<float>(guide.grain);
    features_[index].cells_per_unit = 1 / (features_[index].grain * scale);
}

void Evaluator::add_range(const Target& goal) {
    const bool is_estimated = heuristic_ != nullptr && heuristic_->covers(*goal.field);
    if (is_estimated && goal.field->domain.unit.per_pixel == 0) return;
    const Range range{feature_for(*goal.field), std::max(static_cast<float>(goal.low), -far),
                      std::min(static_cast<float>(goal.high), far), is_estimated};
    ranges_.push_back(range);
    is_exacting_ = ranges_.size() > 1 || goal.low == goal.high;

    Feature& feature = features_[range.feature];
    if (feature.cells_per_unit == 0) {
        // No guide has this field, so the way from the start is cut into a few stages.
        constexpr float stages = 12;
        const auto first = static_cast<float>(static_cast<int>(goal.field->access.get(problem_.start.data())));
        const float edge = range.low > -far ? range.low : range.high;
        feature.cells_per_unit = 1 / std::max(1.0F, std::abs(edge - first) / stages);
    }
    if (goal.field->domain.kind != Domain::Kind::integer) feature.grain = 1 / mismatch_grains;
}

void Evaluator::evaluate(States states, Scores& scores) const {
    const std::size_t count = states.size();
    Columns columns;
    read_features(states, columns, scores);
    Column<float> squares;
    square_distances(states, columns, squares);
    if (problem_.gap || !other_goals_.empty()) {
        for (std::size_t i = 0; i < count; ++i) read_unguided(states[i], squares[i], scores.cell[i]);
    }
    // With the root of the squares, a small goal has little say until the large ones are nearly met.
    for (std::size_t i = 0; i < count; ++i) scores.distance[i] = std::sqrt(squares[i]);
    if (strategy_.momentum > 0) add_slowness(columns, count, scores);

    if (is_exacting_) refine_cells(columns, count, scores);
    if (!has_rates_) set_waits_apart(states, scores);
}

void Evaluator::find_cells(States states, Scores& scores) const {
    if (problem_.gap || !other_goals_.empty() || is_exacting_ || !has_rates_) return evaluate(states, scores);
    Columns columns;
    read_features(states, columns, scores);
}

// One field at a time for all the states, so that each call through a getter is predictable and the sums vectorise.
void Evaluator::read_features(States states, Columns& columns, Scores& scores) const {
    const std::size_t count = states.size();
    std::fill_n(scores.place.begin(), count, 0);
    std::fill_n(scores.cell.begin(), count, 0);
    const std::size_t already_read = reader_ != nullptr ? reader_->read_guides(states, columns.data()) : 0;
    for (std::size_t f = 0; f < features_.size(); ++f) {
        const Feature feature = features_[f];
        std::uint32_t* const sums = feature.per_rate != 0 ? scores.place.data() : scores.cell.data();
        Column<int>& values = columns[f];
        if (f >= already_read) {
            for (std::size_t i = 0; i < count; ++i)
                values[i] = static_cast<int>(feature.get(states[i]));  // Absent is 0.
        }
#pragma GCC unroll 4
        for (std::size_t i = 0; i < count; ++i) {
            const float cells = static_cast<float>(values[i]) * feature.cells_per_unit + feature.border;
            sums[i] += feature.weight * bits_of(cells + rounder);
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        scores.cell[i] = mix(scores.place[i] + scores.cell[i]);
        scores.place[i] = mix(scores.place[i]);
    }
}

void Evaluator::square_distances(States states, const Columns& columns, Column<float>& squares) const {
    const std::size_t count = states.size();
    std::fill_n(squares.begin(), count, 0);
    if (heuristic_ != nullptr) {
        heuristic_->estimate(states, static_cast<int>(strategy_.lookahead), squares.data());
        for (std::size_t i = 0; i < count; ++i) squares[i] *= squares[i];
    }
    for (const Range range : ranges_) {
        if (range.is_estimated) continue;
        const Feature feature = features_[range.feature];
        const float reach = strategy_.lookahead * feature.per_rate;
        const Column<int>& rates = columns[feature.rate];
        for (std::size_t i = 0; i < count; ++i) {
            const auto value = static_cast<float>(columns[range.feature][i]);
            const float later = value + reach * static_cast<float>(rates[i]);
            const float short_by = std::max(range.low - later, (range.low - value) * least_share);
            const float over_by = std::max(later - range.high, (value - range.high) * least_share);
            const float grains = (value < range.low ? short_by : value > range.high ? over_by : 0) / feature.grain;
            squares[i] += grains * grains;
        }
    }
}

void Evaluator::add_slowness(const Columns& columns, std::size_t count, Scores& scores) const {
    constexpr float fast = 4;  // Grains a step. More than this earns nothing, so that no cost is negative.
    Column<float> squares{};
    for (const Feature& feature : features_) {
        if (feature.per_rate == 0) continue;
        const float scale = feature.per_rate / feature.grain;
        for (std::size_t i = 0; i < count; ++i) {
            const float speed = static_cast<float>(columns[feature.rate][i]) * scale;
            squares[i] += speed * speed;
        }
    }
    const float momentum = strategy_.momentum;
    for (std::size_t i = 0; i < count; ++i)
        scores.distance[i] += momentum * std::max(0.0F, fast - std::sqrt(squares[i]));
}

// Cells halve in size as they near a goal, so that a state that meets it exactly has one to itself.
void Evaluator::refine_cells(const Columns& columns, std::size_t count, Scores& scores) const {
    constexpr int mantissa_bits = 23;
    for (const Range range : ranges_) {
        for (std::size_t i = 0; i < count; ++i) {
            const auto value = static_cast<float>(columns[range.feature][i]);
            const float off_by = value - std::clamp(value, range.low, range.high);
            scores.cell[i] = mix(scores.cell[i] + (bits_of(off_by) >> mantissa_bits));
        }
    }
}

// Where nothing moves, the guides cannot see a timer run, and newcomers to a cell would oust a state before its wait
// was over. So a state with no choice of pad, which costs only one step to keep, is a cell to itself.
void Evaluator::set_waits_apart(States states, Scores& scores) const {
    Moves moves(problem_.allowed);
    for (std::size_t i = 0; i < states.size(); ++i) {
        problem_.stepper->list_moves(states[i], moves);
        if (moves.pads().size() > 1) continue;
        scores.cell[i] = static_cast<std::uint32_t>(identity(states[i]));
    }
}

void Evaluator::read_unguided(const std::byte* state, float& squares, std::uint32_t& cell) const {
    const auto add = [&](float grains) { squares += grains * grains; };

    for (const Condition* goal : other_goals_) {
        if (goal->field->access.get == nullptr && goal->comparison == Comparison::equal) {
            std::string text;
            goal->field->access.get_text(state, text);
            const std::uint32_t letters = letters_apart(text, goal->text);
            add(letter_grains * static_cast<float>(letters));
            cell = mix(cell + letters);
        } else if (!goal->holds(state)) {
            add(mismatch_grains);
            cell = mix(cell + 1);
        }
    }
    if (const std::optional<Gap>& gap = problem_.gap) {
        const auto apart = static_cast<float>(gap->measure(state)) / gap_grain_;
        const bool alike = gap->is_closed(state);
        add(std::max(0.0F, static_cast<float>(gap->distance) / gap_grain_ - apart) + (alike ? mismatch_grains : 0));
        cell = mix(cell + (alike ? 0 : 1 + static_cast<std::uint32_t>(std::min(apart, 1e9F))));
    }
}
}  // namespace subpixel::search
