#include <fmt/core.h>

#include <algorithm>

#include "subpixel/core/text.hpp"
#include "subpixel/formats/trace.hpp"
#include "subpixel/jobs/verify.hpp"

namespace subpixel {
namespace {
class Verifier {
public:
    Verifier(const Scenario& scenario, const Path& trace)
        : engine_(*scenario.engine),
          stage_(*scenario.stage),
          trace_(trace),
          reader_(trace, pad_buttons(engine_.game().console)),
          fields_(reader_.fields(engine_.game())),
          frame_column_(reader_.table().column("frame")),
          state_(engine_.start()) {
        if (std::all_of(fields_.begin(), fields_.end(), [](const Field* field) { return field == nullptr; })) {
            reader_.table().fail(
                "this trace has only inputs, so there is nothing to compare; `run --trace` writes a full one");
        }
        for (const Field* field : fields_) {
            texts_.push_back(is_text(field) ? field_text(*field, state_.data()) : "");
            if (is_text(field)) text_columns_.push_back(texts_.size() - 1);
            if (field != nullptr && !is_text(field)) numbers_.push_back({texts_.size() - 1, field->access.get});
        }
    }

    Verification run(OnMismatch policy, const Control& control) {
        constexpr std::size_t rows_between_reports = 1 << 16;
        Verification verification;
        while (reader_.next_row()) {
            if (reader_.rows() % rows_between_reports == 0) {
                control.progress({fmt::format("{}: frame {}", trace_.string(), reader_.rows())});
                control.throw_if_cancelled();
            }
            const Events events = engine_.step(state_.data(), reader_.input());
            remember_texts();
            if (plainly_matches()) {
                ++verification.exact_frames;
                continue;
            }
            std::optional<Mismatch> mismatch = compare_row();
            if (!mismatch) {
                ++verification.exact_frames;
                continue;
            }
            record(verification.mismatches, std::move(*mismatch), events);
            if (policy == OnMismatch::stop) break;
            adopt_row();
        }
        if (reader_.rows() == 0) reader_.table().fail("this trace has no rows");
        if (!has_compared_ && verification.mismatches.empty())
            throw Error(trace_.string() + ": every field is blank on every row, so there is nothing to compare");
        verification.frames = reader_.rows();
        return verification;
    }

private:
    struct NumberColumn {
        std::size_t column;
        Value (*get)(const void* state);
    };

    static bool is_text(const Field* field) { return field != nullptr && field->domain.kind == Domain::Kind::text; }

    void record(std::vector<Mismatch>& mismatches, Mismatch mismatch, Events events) const {
        mismatch.frame = reader_.rows();
        Mismatch* last = mismatches.empty() ? nullptr : &mismatches.back();
        if (last != nullptr && last->field == mismatch.field && last->frame + last->repeats + 1 == mismatch.frame) {
            ++last->repeats;
            return;
        }
        mismatch.trace = trace_;
        mismatch.object = stage_.nearest_object(state_.data());
        for (const EventInfo& info : engine_.game().events) {
            if (events.any(info.event)) mismatch.events.push_back(info.name);
        }
        mismatches.push_back(std::move(mismatch));
    }

    /// An empty text cell means that nothing changed.
    void remember_texts() {
        for (const std::size_t column : text_columns_) {
            const std::string_view cell = reader_.table().cells()[column];
            if (cell.empty()) continue;
            has_compared_ = true;
            at_place(reader_.table().place(), [&] { texts_[column] = fields_[column]->access.tidy_text(cell); });
        }
    }

    [[nodiscard]] bool has_label(std::size_t column, std::string_view label) const {
        const Field& field = *fields_[column];
        const auto index = static_cast<std::uint64_t>(field.access.get(state_.data()));
        return field.domain.kind == Domain::Kind::enumeration && index < field.domain.labels.size() &&
               field.domain.labels[static_cast<std::size_t>(index)] == label;
    }

    /// It leaves our own in `text_`.
    bool has_recorded_text(std::size_t column) {
        text_.clear();
        fields_[column]->access.get_text(state_.data(), text_);
        return text_ == texts_[column];
    }

    /// A quick yes for nearly every row. After a no, `compare_row` decides.
    bool plainly_matches() {
        if (!has_compared_) return false;
        const std::span<const std::string_view> cells = reader_.table().cells();
        const std::span<const std::int32_t> plain = reader_.table().plain_numbers();
        const void* state = state_.data();
        // Unrolled, each column has a call of its own, whose target the processor can predict.
#pragma GCC unroll 32
        for (const auto [column, get] : numbers_) {
            const std::int32_t recorded = plain[column];
            if (recorded == CsvReader::not_plain ? !cells[column].empty() && !has_label(column, cells[column])
                                                 : recorded != get(state))
                return false;
        }
        for (const std::size_t column : text_columns_) {
            if (!has_recorded_text(column)) return false;
        }
        return !frame_column_ || plain[*frame_column_] == static_cast<Value>(reader_.rows());
    }

    std::optional<Mismatch> compare_row() {
        const std::span<const std::string_view> cells = reader_.table().cells();
        for (std::size_t column = 0; column < fields_.size(); ++column) {
            const Field* field = fields_[column];
            const std::string_view cell = cells[column];
            if (is_text(field)) {
                if (!has_recorded_text(column)) return Mismatch{std::string(field->name), texts_[column], text_};
            } else if (cell.empty()) {
                continue;
            } else if (field != nullptr) {
                has_compared_ = true;
                if (reader_.value(field->name, field->domain, cell) == field->access.get(state_.data())) continue;
                return Mismatch{std::string(field->name), std::string(cell), field_text(*field, state_.data())};
            } else if (column == frame_column_) {
                if (reader_.value("frame", {}, cell) == static_cast<Value>(reader_.rows())) continue;
                return Mismatch{"frame", std::string(cell), std::to_string(reader_.rows())};
            }
        }
        return {};
    }

    /// What no column shows, such as an animation's clock, keeps our model's value.
    void adopt_row() {
        Snapshot adopted = state_;
        const std::span<const std::string_view> cells = reader_.table().cells();
        for (std::size_t column = 0; column < fields_.size(); ++column) {
            const Field* field = fields_[column];
            if (field == nullptr || field->access.set == nullptr || cells[column].empty()) continue;
            const Value value = reader_.value(field->name, field->domain, cells[column]);
            if (field->domain.contains(value) && value != field->access.get(adopted.data())) {
                field->access.set(adopted.data(), value);
            }
        }
        if (engine_.is_valid(adopted.data())) state_ = std::move(adopted);
    }

    const Engine& engine_;
    const Stage& stage_;
    const Path& trace_;
    TraceReader reader_;
    std::vector<const Field*> fields_;
    std::vector<NumberColumn> numbers_;
    std::vector<std::size_t> text_columns_;
    std::optional<std::size_t> frame_column_;
    Snapshot state_;
    std::vector<std::string> texts_;  ///< The recorded value of each text column.
    std::string text_;
    bool has_compared_ = false;  ///< Some cell has held a field.
};
}  // namespace

Verification verify_trace(const Scenario& scenario, const Path& trace, OnMismatch policy, const Control& control) {
    return Verifier(scenario, trace).run(policy, control);
}
}  // namespace subpixel
