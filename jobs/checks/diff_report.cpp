#include <fmt/core.h>

#include <algorithm>

#include "subpixel/core/text.hpp"
#include "subpixel/jobs/diff.hpp"

namespace subpixel {
namespace {
std::string cell_at(const Table& table, std::string_view name, std::int64_t frame) {
    return frame >= table.first_frame && frame < table.end_frame() ? table.find(name)->text(table.row_of(frame)) : "";
}

std::string describe(const DiffResult& diff) {
    const auto& [a, b] = diff.tables;
    if (!diff.divergence) {
        return fmt::format("The traces agree on all {} frames and {} columns.",
                           a.end_frame() - std::max(a.opening_frame(), b.opening_frame()), shared_columns(a, b).size());
    }
    const Divergence& at = *diff.divergence;
    if (at.fields.empty()) {
        return fmt::format("The traces agree until {} ends, after frame {}.",
                           diff.paths.at(a.end_frame() == at.frame ? 0 : 1).string(), at.frame - 1);
    }
    const std::string& field = at.fields.front();
    const auto shown = [&](const Table& table) {
        const std::string text = cell_at(table, field, at.frame);
        return text.empty() ? "unchanged" : text;
    };
    std::string text = fmt::format("They first differ on frame {}: {} is {} in {} but {} in {}.", at.frame, field,
                                   shown(a), diff.paths[0].string(), shown(b), diff.paths[1].string());
    if (at.shift == 0) return text;
    const auto size = static_cast<std::uint64_t>(std::abs(at.shift));
    const std::string late = diff.paths.at(at.shift > 0 ? 1 : 0).string();
    if (at.lag) {
        return text +
               fmt::format("\n{} has {} there: it stands still, then agrees again.", late, count_of(size, "lag frame"));
    }
    return text +
           fmt::format("\nThis is a shift: from there {} does the same {} later.", late, count_of(size, "frame"));
}

/// The rows round the divergence, both files side by side, with a heading.
std::vector<std::vector<std::string>> context_table(const DiffResult& diff) {
    constexpr std::size_t most_columns = 5;
    if (!diff.divergence || diff.divergence->fields.empty()) return {};
    const auto& [a, b] = diff.tables;
    const Divergence& at = *diff.divergence;
    std::vector<std::string> names(
        at.fields.begin(), at.fields.begin() + static_cast<std::ptrdiff_t>(std::min(most_columns, at.fields.size())));
    if (a.find("input") != nullptr && b.find("input") != nullptr && names.front() != "input")
        names.insert(names.begin(), "input");

    std::vector<std::vector<std::string>> rows{{"", "frame"}};
    rows[0].insert(rows[0].end(), names.begin(), names.end());
    const std::int64_t end = std::min({at.frame + context_rows + 1, a.end_frame(), b.end_frame()});
    for (std::int64_t frame = std::max({at.frame - context_rows, a.first_frame, b.first_frame}); frame < end; ++frame) {
        std::vector<std::string>& row =
            rows.emplace_back(std::vector<std::string>{frame == at.frame ? ">" : "", std::to_string(frame)});
        for (const std::string& name : names) {
            const std::string first = cell_at(a, name, frame);
            const std::string second = cell_at(b, name, frame);
            row.push_back(first == second ? first : fmt::format("{} / {}", first, second));
        }
    }
    return rows;
}
}  // namespace

Json to_json(const DiffResult& result) {
    const Divergence at = result.divergence.value_or(Divergence{});
    const std::string field = at.fields.empty() ? "frame" : at.fields.front();
    return {{"frame", result.divergence ? Json(at.frame) : Json()},
            {"field", result.divergence ? Json(field) : Json()},
            {"fields", at.fields},
            {"shift", at.shift},
            {"lag", at.lag}};
}

std::string to_text(const DiffResult& result) { return describe(result) + '\n' + table_text(context_table(result)); }
}  // namespace subpixel
