#include "compass.hpp"

#include <bit>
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

Compass::Compass(const Problem& problem, const Tactics& tactics) : problem_(problem), tactics_(tactics) {
    for (const SearchGuide& guide : problem.game.guides) add_guide(guide);

    for (const Condition& goal : problem.objective.goals) {
        const bool is_range = goal.field->access.get != nullptr && goal.comparison != Comparison::not_equal;
        if (is_range && gauges_.size() < most_gauges) {
            add_pull(goal);
        } else {
            other_goals_.push_back(&goal);
        }
    }
    std::mt19937 random(tactics.seed);
    for (Gauge& gauge : gauges_) {
        gauge.border = static_cast<float>(random() % 256) / 256;
        gauge.weight = random() | 1;
        if (problem.gap && problem.gap->field == gauge.field) gap_grain_ = gauge.grain;
    }
}

std::size_t Compass::gauge_for(const Field& field) {
    const auto found =
        std::find_if(gauges_.begin(), gauges_.end(), [&](const Gauge& gauge) { return gauge.field == &field; });
    if (found != gauges_.end()) return static_cast<std::size_t>(found - gauges_.begin());
    gauges_.push_back({.field = &field, .grain = per_pixel(field)});
    return gauges_.size() - 1;
}

void Compass::add_guide(const SearchGuide& guide) {
    const Field& field = problem_.game.field(guide.field);
    if (field.access.get == nullptr || gauges_.size() + 2 > most_gauges) return;
    const std::size_t index = gauge_for(field);
    if (!guide.rate.empty()) {
        const Field& rate = problem_.game.field(guide.rate);
        const std::size_t rate_index = gauge_for(rate);
        has_rates_ = true;
        gauges_[index].rate = rate_index;
        gauges_[index].per_rate = per_pixel(field) / per_pixel(rate);
    }
    if (guide.grain == 0) return;
    const float scale = !guide.rate.empty()               ? tactics_.place_scale
                        : field.domain.unit.per_pixel > 0 ? tactics_.speed_scale
                                                          : 1;
    gauges_[index].grain = static_cast<float>(guide.grain);
    gauges_[index].cells_per_unit = 1 / (gauges_[index].grain * scale);
}

void Compass::add_pull(const Condition& goal) {
    const Comparison comparison = goal.comparison;
    const auto value = static_cast<float>(goal.value);
    Pull pull{gauge_for(*goal.field), -far, far};
    if (comparison != Comparison::less && comparison != Comparison::at_most) {
        pull.low = comparison == Comparison::greater ? value + 1 : value;
    }
    if (comparison != Comparison::greater && comparison != Comparison::at_least) {
        pull.high = comparison == Comparison::less ? value - 1 : value;
    }
    pulls_.push_back(pull);
    is_exacting_ = pulls_.size() > 1 || comparison == Comparison::equal;

    Gauge& gauge = gauges_[pull.gauge];

    if (gauge.cells_per_unit == 0) {
        // No guide has this field, so the way from the start is cut into a few stages.
        constexpr float stages = 12;
        const auto first = static_cast<float>(static_cast<int>(goal.field->access.get(problem_.start.data())));
        gauge.cells_per_unit = 1 / std::max(1.0F, std::abs(value - first) / stages);
    }
    if (goal.field->domain.kind != Domain::Kind::integer) gauge.grain = 1 / mismatch_grains;
}

void Compass::read(std::span<const Child> children, Readings& readings) const {
    const std::size_t count = children.size();
    Columns columns;
    read_gauges(children, columns, readings);
    Column<float> squares = squared_distances(columns, count);
    if (problem_.gap || !other_goals_.empty()) {
        for (std::size_t i = 0; i < count; ++i) read_unguided(children[i].state, squares[i], readings.cell[i]);
    }
    // With the root of the squares, a small goal has little say until the large ones are nearly met.
    for (std::size_t i = 0; i < count; ++i) readings.distance[i] = std::sqrt(squares[i]);
    if (tactics_.momentum > 0) add_slowness(columns, count, readings);

    if (is_exacting_) refine_cells(columns, count, readings);
    if (!has_rates_) set_waits_apart(children, readings);
}

// One field at a time for all the states: each call through a getter is then predictable, and the sums vectorise.
void Compass::read_gauges(std::span<const Child> children, Columns& columns, Readings& readings) const {
    constexpr float positive = 1 << 14;  // So that truncation rounds down on both sides of 0.
    constexpr float largest = 1 << 30;
    const std::size_t count = children.size();
    Column<std::uint32_t> place{};
    Column<std::uint32_t> rest{};
    for (std::size_t g = 0; g < gauges_.size(); ++g) {
        const Gauge gauge = gauges_[g];
        const auto get = gauge.field->access.get;
        Column<std::uint32_t>& sums = gauge.per_rate != 0 ? place : rest;
        Column<int> values;
#pragma GCC unroll 4
        for (std::size_t i = 0; i < count; ++i) values[i] = static_cast<int>(get(children[i].state));  // Absent is 0.
        for (std::size_t i = 0; i < count; ++i) {
            columns[g][i] = static_cast<float>(values[i]);
            const float cells = columns[g][i] * gauge.cells_per_unit + (gauge.border + positive);
            sums[i] += gauge.weight *
                       static_cast<std::uint32_t>(static_cast<int>(std::min(std::max(cells, -largest), largest)));
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        readings.place[i] = mix(place[i]);
        readings.cell[i] = mix(place[i] + rest[i]);
    }
}

Compass::Column<float> Compass::squared_distances(const Columns& columns, std::size_t count) const {
    Column<float> squares{};
    for (const Pull pull : pulls_) {
        const Gauge gauge = gauges_[pull.gauge];
        const float reach = tactics_.lookahead * gauge.per_rate;
        const Column<float>& rates = columns[gauge.rate];
        for (std::size_t i = 0; i < count; ++i) {
            const float value = columns[pull.gauge][i];
            const float later = value + reach * rates[i];
            const float short_by = std::max(pull.low - later, (pull.low - value) * least_share);
            const float over_by = std::max(later - pull.high, (value - pull.high) * least_share);
            const float grains = (value < pull.low ? short_by : value > pull.high ? over_by : 0) / gauge.grain;
            squares[i] += grains * grains;
        }
    }
    return squares;
}

void Compass::add_slowness(const Columns& columns, std::size_t count, Readings& readings) const {
    constexpr float fast = 4;  // Grains a step. More than this earns nothing, so that no cost is negative.
    Column<float> squares{};
    for (const Gauge& gauge : gauges_) {
        if (gauge.per_rate == 0) continue;
        const float scale = gauge.per_rate / gauge.grain;
        for (std::size_t i = 0; i < count; ++i)
            squares[i] += columns[gauge.rate][i] * columns[gauge.rate][i] * scale * scale;
    }
    const float momentum = tactics_.momentum;
    for (std::size_t i = 0; i < count; ++i)
        readings.distance[i] += momentum * std::max(0.0F, fast - std::sqrt(squares[i]));
}

// Cells halve in size as they near a goal, so that a state that meets it exactly has one to itself.
void Compass::refine_cells(const Columns& columns, std::size_t count, Readings& readings) const {
    constexpr int mantissa_bits = 23;
    for (const Pull pull : pulls_) {
        for (std::size_t i = 0; i < count; ++i) {
            const float value = columns[pull.gauge][i];
            const float off_by = value - std::clamp(value, pull.low, pull.high);
            readings.cell[i] = mix(readings.cell[i] + (std::bit_cast<std::uint32_t>(off_by) >> mantissa_bits));
        }
    }
}

// Where nothing moves, the guides cannot see a timer run, and newcomers to a cell would oust a state before its wait
// was over. So a state with no choice of pad, which costs only one step to keep, is a cell to itself.
void Compass::set_waits_apart(std::span<const Child> children, Readings& readings) const {
    Moves moves(problem_.allowed);
    for (std::size_t i = 0; i < children.size(); ++i) {
        problem_.stepper.list_moves(children[i].state, moves);
        if (moves.pads().size() > 1) continue;
        readings.cell[i] = static_cast<std::uint32_t>(hash_of(children[i].state, problem_.start.size()));
    }
}

void Compass::read_unguided(const std::byte* state, float& squares, std::uint32_t& cell) const {
    const auto add = [&](float grains) { squares += grains * grains; };

    for (const Condition* goal : other_goals_) {
        if (goal->field->access.get == nullptr && goal->comparison == Comparison::equal) {
            thread_local std::string text;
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
