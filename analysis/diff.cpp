#include "subpixel/analysis/diff.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
constexpr int longest_shift = 120;
constexpr std::int64_t rows_that_prove_a_shift = 30;
constexpr std::int64_t fewest_rows_for_a_shift = 3;

struct ColumnPair {
    const Table::Column* a;
    const Table::Column* b;

    [[nodiscard]] bool agree(std::size_t row_a, std::size_t row_b) const {
        const double value_a = a->values[row_a];
        const double value_b = b->values[row_b];
        if (std::isnan(value_a) && std::isnan(value_b)) return true;
        // Text is empty until it first changes, which the other trace must not have seen yet either.
        if (std::isnan(value_a)) return b->words.empty() || (b->opens_with_text && value_b == 0);
        if (std::isnan(value_b)) return a->words.empty() || (a->opens_with_text && value_a == 0);
        if (a->words.empty() && b->words.empty())
            return std::abs(value_a - value_b) <= std::max(a->tolerance, b->tolerance);
        if (a->words.empty() || b->words.empty()) return a->text(row_a) == b->text(row_b);
        const std::string& word_a = a->words[static_cast<std::size_t>(value_a)];
        const std::string& word_b = b->words[static_cast<std::size_t>(value_b)];
        return word_a == word_b || lower_case(word_a) == lower_case(word_b);
    }
};

class Comparison {
public:
    Comparison(const Table& a, const Table& b) : a_(a), b_(b) {
        for (const std::string& name : shared_columns(a, b)) pairs_.push_back({a.find(name), b.find(name)});
        // Lag leaves a movie's rows where they were, so the buttons cannot show a shift.
        std::copy_if(pairs_.begin(), pairs_.end(), std::back_inserter(state_pairs_), [](const ColumnPair& pair) {
            return !pair.a->name.starts_with("input") && pair.a->name != "lag";
        });
    }

    /// The first frame in `begin` to `end` on which any column differs, or `end`.
    [[nodiscard]] std::int64_t first_difference(std::int64_t begin, std::int64_t end) const {
        for (const ColumnPair& pair : pairs_) {
            const bool numbers = pair.a->words.empty() && pair.b->words.empty();
            for (std::int64_t frame = begin; frame < end; ++frame) {
                const std::size_t row_a = a_.row_of(frame);
                const std::size_t row_b = b_.row_of(frame);
                if (numbers && pair.a->values[row_a] == pair.b->values[row_b]) continue;
                if (!pair.agree(row_a, row_b)) end = frame;
            }
        }
        return end;
    }

    [[nodiscard]] std::vector<std::string> differing(std::int64_t frame) const {
        std::vector<std::string> names;
        for (const ColumnPair& pair : pairs_) {
            if (!pair.agree(a_.row_of(frame), b_.row_of(frame))) names.push_back(pair.a->name);
        }
        return names;
    }

    void find_shift(Divergence& divergence) const {
        // One wrong cell in a stretch where nothing moves would otherwise pass for a shift.
        if (agree_from(divergence.frame + 1, divergence.frame + 1)) return;
        for (int size = 1; size <= longest_shift; ++size) {
            const bool late = agree_from(divergence.frame, divergence.frame + size);
            if (!late && !agree_from(divergence.frame + size, divergence.frame)) continue;
            divergence.shift = late ? size : -size;
            divergence.lag = repeats(late ? b_ : a_, divergence.frame, size);
            return;
        }
    }

private:
    [[nodiscard]] bool agree_from(std::int64_t frame_a, std::int64_t frame_b) const {
        const std::int64_t rows =
            std::min({rows_that_prove_a_shift, a_.end_frame() - frame_a, b_.end_frame() - frame_b});
        for (std::int64_t i = 0; i < rows; ++i) {
            for (const ColumnPair& pair : state_pairs_) {
                if (!pair.agree(a_.row_of(frame_a + i), b_.row_of(frame_b + i))) return false;
            }
        }
        return rows >= fewest_rows_for_a_shift;
    }

    /// Whether `count` rows from `frame` all equal the row before them.
    [[nodiscard]] bool repeats(const Table& table, std::int64_t frame, int count) const {
        if (frame == table.first_frame) return false;
        const std::size_t row = table.row_of(frame);
        for (const ColumnPair& pair : state_pairs_) {
            const Table::Column* column = &table == &a_ ? pair.a : pair.b;
            for (int i = 0; i < count; ++i) {
                if (!ColumnPair{column, column}.agree(row - 1, row + static_cast<std::size_t>(i))) return false;
            }
        }
        return true;
    }

    const Table& a_;
    const Table& b_;
    std::vector<ColumnPair> pairs_;
    std::vector<ColumnPair> state_pairs_;
};

/// Keeps the frames from `begin` up to `end`, and at least one.
void keep_frames(Table& table, std::int64_t begin, std::int64_t end) {
    begin = std::clamp(begin, table.first_frame, table.end_frame() - 1);
    end = std::clamp(end, begin + 1, table.end_frame());
    for (Table::Column& column : table.columns) {
        column.values.resize(table.row_of(end));
        column.values.erase(column.values.begin(), column.values.begin() + (begin - table.first_frame));
    }
    table.rows = static_cast<std::size_t>(end - begin);
    table.rows_dropped += table.row_of(begin);
    table.first_frame = begin;
}
}  // namespace

std::string Table::Column::text(std::size_t row) const {
    const double value = values[row];
    if (std::isnan(value)) return "";
    if (!words.empty()) return words[static_cast<std::size_t>(value)];
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.12g", value);
    return digits.data();
}

const Table::Column* Table::find(std::string_view name) const {
    const auto found =
        std::find_if(columns.begin(), columns.end(), [&](const Column& column) { return column.name == name; });
    return found == columns.end() ? nullptr : &*found;
}

std::vector<std::string> shared_columns(const Table& a, const Table& b) {
    std::vector<std::string> names;
    for (const Table::Column& column : a.columns) {
        if (column.is_compared && b.find(column.name) != nullptr) names.push_back(column.name);
    }
    return names;
}

std::optional<Divergence> first_divergence(const Table& a, const Table& b) {
    if (shared_columns(a, b).empty()) throw Error("the traces have no column to compare");
    const std::int64_t begin = std::max(a.first_frame, b.first_frame);
    const std::int64_t end = std::min(a.end_frame(), b.end_frame());
    if (begin >= end) throw Error("the traces share no frame number, so there is nothing to compare");

    const Comparison comparison(a, b);
    if (const std::int64_t frame = comparison.first_difference(begin, end); frame < end) {
        Divergence divergence{frame, comparison.differing(frame)};
        comparison.find_shift(divergence);
        return divergence;
    }
    if (a.end_frame() != b.end_frame()) return Divergence{end, {}};
    return {};
}

void drop_settled_rows(Table& a, Table& b, std::optional<std::int64_t> last_frame) {
    const std::int64_t end = std::min(a.end_frame(), b.end_frame());
    const std::int64_t frame = Comparison(a, b).first_difference(std::max(a.first_frame, b.first_frame), end);
    if (frame < end) last_frame = frame;
    const std::int64_t keep_to = last_frame ? *last_frame + longest_shift + rows_that_prove_a_shift : INT64_MAX;
    for (Table* table : {&a, &b}) keep_frames(*table, frame - context_rows, keep_to);
}
}  // namespace subpixel
