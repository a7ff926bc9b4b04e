#include "compass.hpp"

#include <cmath>
#include <numeric>
#include <random>

namespace subpixel::search {
namespace {
/// What a wrong flag, label or letter counts as.
constexpr float mismatch_grains = 4;
/// Past any field's range, yet its square is finite.
constexpr float far = 1e15F;
/// However fast a state closes in, this share of the way still counts, so that nearer stays better.
constexpr float least_share = 0.125F;

const SearchGuide* guide_for(const GameInfo& game, const Field& field) {
    const auto found = std::find_if(game.guides.begin(), game.guides.end(),
                                    [&](const SearchGuide& guide) { return guide.field == field.name; });
    return found == game.guides.end() ? nullptr : &*found;
}

float per_pixel(const Field& field) { return static_cast<float>(std::max(1, field.domain.unit.per_pixel)); }

float grain_of(const GameInfo& game, const Field& field) {
    const SearchGuide* guide = guide_for(game, field);
    return guide != nullptr && guide->grain > 0 ? static_cast<float>(guide->grain) : per_pixel(field);
}

std::uint32_t mix(std::uint32_t cell, std::uint32_t part) {
    cell = (cell ^ part) * 0x9E3779B1U;  // 2^32 over the golden ratio.
    return cell ^ cell >> 15;
}

std::size_t letters_apart(std::string_view a, std::string_view b) {
    if (a.size() > b.size()) std::swap(a, b);
    // Boards leave out their empty top rows, so the ends are what line up.
    return std::inner_product(a.rbegin(), a.rend(), b.rbegin(), b.size() - a.size(), std::plus{}, std::not_equal_to{});
}
}  // namespace

Compass::Compass(const Problem& problem, float lookahead, float coarseness, std::uint32_t seed)
    : problem_(problem), seed_(seed) {
    const GameInfo& game = problem.game;
    for (const SearchGuide& guide : game.guides) {
        const Field* field = game.find_field(guide.field);
        if (field == nullptr || guide.grain == 0 || field->access.get == nullptr) continue;
        const float grain = guide.grain == 1 ? 1 : static_cast<float>(guide.grain) * coarseness;
        gauges_[gauge_for(*field)].cells_per_unit = 1 / grain;
    }
    for (const Condition& goal : problem.objective.goals) {
        const bool is_range = goal.field->access.get != nullptr && goal.comparison != Comparison::not_equal;
        if (is_range && gauges_.size() + 2 <= most_gauges) {
            add_pull(goal, lookahead);
        } else {
            other_goals_.push_back(&goal);
        }
    }
    std::minstd_rand random(seed);
    for (Gauge& gauge : gauges_) gauge.border = static_cast<float>(random() % 256) / 256;
    if (problem.gap) gap_grain_ = grain_of(game, *problem.gap->field);
}

std::size_t Compass::gauge_for(const Field& field) {
    const auto found =
        std::find_if(gauges_.begin(), gauges_.end(), [&](const Gauge& gauge) { return gauge.field == &field; });
    if (found != gauges_.end()) return static_cast<std::size_t>(found - gauges_.begin());
    gauges_.push_back({&field});
    return gauges_.size() - 1;
}

void Compass::add_pull(const Condition& goal, float lookahead) {
    const GameInfo& game = problem_.game;
    const Field& field = *goal.field;
    const std::size_t gauge = gauge_for(field);
    const float grain = grain_of(game, field);
    if (gauges_[gauge].cells_per_unit == 0) gauges_[gauge].cells_per_unit = 1 / grain;

    Pull pull{gauge, gauge, 0, -far, far, field.domain.kind == Domain::Kind::integer ? 1 / grain : mismatch_grains};
    const auto value = static_cast<float>(goal.value);
    const Comparison comparison = goal.comparison;
    if (comparison != Comparison::less && comparison != Comparison::at_most) {
        pull.low = comparison == Comparison::greater ? value + 1 : value;
    }
    if (comparison != Comparison::greater && comparison != Comparison::at_least) {
        pull.high = comparison == Comparison::less ? value - 1 : value;
    }
    const SearchGuide* guide = guide_for(game, field);
    if (const Field* rate = guide == nullptr ? nullptr : game.find_field(guide->rate)) {
        pull.rate_gauge = gauge_for(*rate);
        pull.reach = lookahead * per_pixel(field) / per_pixel(*rate);
    }
    pulls_.push_back(pull);
}

// One field at a time for all the states: each call through a getter is then predictable, and the sums vectorise.
void Compass::read(std::span<const Child> children, Readings& readings) const {
    const std::size_t count = children.size();
    std::array<Column, most_gauges> columns;
    readings.cell.fill(seed_);
    for (std::size_t g = 0; g < gauges_.size(); ++g) {
        const Gauge gauge = gauges_[g];
        const auto get = gauge.field->access.get;
        Column& column = columns[g];
        // An absent value becomes 0.
        for (std::size_t i = 0; i < count; ++i) column[i] = static_cast<float>(static_cast<int>(get(children[i].state)));
        if (gauge.cells_per_unit == 0) continue;
        constexpr float positive = 1 << 14;  // So that truncation rounds down on both sides of 0.
        constexpr float largest = 1 << 30;
        for (std::size_t i = 0; i < count; ++i) {
            const float place = std::min(column[i] * gauge.cells_per_unit + (gauge.border + positive), largest);
            readings.cell[i] = mix(readings.cell[i], static_cast<std::uint32_t>(static_cast<int>(place)));
        }
    }

    Column squares{};
    for (const Pull pull : pulls_) {
        for (std::size_t i = 0; i < count; ++i) {
            const float value = columns[pull.gauge][i];
            const float later = value + pull.reach * columns[pull.rate_gauge][i];
            const float short_by = std::max(pull.low - later, (pull.low - value) * least_share);
            const float over_by = std::max(later - pull.high, (value - pull.high) * least_share);
            const float grains = (value < pull.low ? short_by : value > pull.high ? over_by : 0) * pull.grains_per_unit;
            squares[i] += grains * grains;
        }
    }
    if (problem_.gap || !other_goals_.empty()) {
        for (std::size_t i = 0; i < count; ++i) read_unguided(children[i], squares[i], readings.cell[i]);
    }
    // With the root of the squares, a small goal has little say until the large ones are nearly met.
    for (std::size_t i = 0; i < count; ++i) readings.distance[i] = std::sqrt(squares[i]);
}

void Compass::read_unguided(const Child& child, float& squares, std::uint32_t& cell) const {
    const auto add = [&](float grains) { squares += grains * grains; };
    for (const Condition* goal : other_goals_) {
        if (goal->field->access.get != nullptr || goal->comparison == Comparison::not_equal) {
            const bool met = goal->holds(child.state);
            add(met ? 0 : mismatch_grains);
            cell = mix(cell, met ? 1 : 0);
            continue;
        }
        thread_local std::string text;
        goal->field->access.get_text(child.state, text);
        add(mismatch_grains * static_cast<float>(letters_apart(text, goal->text)));
        cell = mix(cell, static_cast<std::uint32_t>(hash_of(text.data(), text.size())));
    }
    if (const std::optional<Gap>& gap = problem_.gap) {
        const Value apart = gap->measure(child.state);
        const bool alike = std::memcmp(child.state, gap->twin(child.state), gap->twin_offset) == 0;
        add(static_cast<float>(std::max<Value>(0, gap->distance - apart)) / gap_grain_ + (alike ? mismatch_grains : 0));
        cell = mix(cell, alike ? 0 : 1 + static_cast<std::uint32_t>(static_cast<float>(apart) / gap_grain_));
    }
}
}  // namespace subpixel::search
