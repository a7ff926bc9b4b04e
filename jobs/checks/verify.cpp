#include "subpixel/jobs/verify.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "subpixel/core/text.hpp"
#include "subpixel/formats/trace.hpp"

namespace subpixel {
namespace {
namespace fs = std::filesystem;

class Verifier {
public:
    Verifier(const Engine& engine, const Path& trace)
        : engine_(engine),
          reader_(trace, pad_buttons(engine.game().console)),
          fields_(reader_.fields(engine.game())),
          frame_column_(reader_.table().column("frame")),
          state_(engine.start()) {
        if (std::all_of(fields_.begin(), fields_.end(), [](const Field* field) { return field == nullptr; })) {
            reader_.table().fail(
                "this trace has only inputs, so there is nothing to compare; `run --trace` writes a full one");
        }
        for (const Field* field : fields_) {
            texts_.push_back(is_text(field) ? field_text(*field, state_.data()) : "");
        }
    }

    Verification run(OnMismatch policy) {
        Verification verification;
        while (reader_.next_row()) {
            const Events events = engine_.step(state_.data(), reader_.input());
            remember_texts();
            std::optional<Mismatch> mismatch = compare_row();
            if (!mismatch) continue;
            mismatch->frame = reader_.rows();
            mismatch->events = events;
            record(verification.mismatches, std::move(*mismatch));
            if (policy == OnMismatch::stop) break;
            adopt_row();
        }
        if (reader_.rows() == 0) reader_.table().fail("this trace has no rows");
        verification.frames = reader_.rows();
        return verification;
    }

private:
    static bool is_text(const Field* field) { return field != nullptr && field->domain.kind == Domain::Kind::text; }

    static void record(std::vector<Mismatch>& mismatches, Mismatch mismatch) {
        Mismatch* last = mismatches.empty() ? nullptr : &mismatches.back();
        if (last != nullptr && last->field == mismatch.field && last->frame + last->repeats + 1 == mismatch.frame) {
            ++last->repeats;
        } else {
            mismatches.push_back(std::move(mismatch));
        }
    }

    /// An empty text cell means that nothing changed.
    void remember_texts() {
        const std::span<const std::string_view> cells = reader_.table().cells();
        for (std::size_t column = 0; column < fields_.size(); ++column) {
            if (!is_text(fields_[column]) || cells[column].empty()) continue;
            at_place(reader_.table().place(),
                     [&] { texts_[column] = fields_[column]->access.tidy_text(cells[column]); });
        }
    }

    std::optional<Mismatch> compare_row() {
        const std::span<const std::string_view> cells = reader_.table().cells();
        for (std::size_t column = 0; column < fields_.size(); ++column) {
            const Field* field = fields_[column];
            const std::string_view cell = cells[column];
            if (is_text(field)) {
                text_.clear();
                field->access.get_text(state_.data(), text_);
                if (text_ != texts_[column]) return Mismatch{0, std::string(field->name), texts_[column], text_, {}};
            } else if (cell.empty()) {
                continue;
            } else if (field != nullptr) {
                if (reader_.value(field->name, field->domain, cell) == field->access.get(state_.data())) continue;
                return Mismatch{0, std::string(field->name), std::string(cell), field_text(*field, state_.data()), {}};
            } else if (column == frame_column_) {
                if (reader_.value("frame", {}, cell) == static_cast<Value>(reader_.rows())) continue;
                return Mismatch{0, "frame", std::string(cell), std::to_string(reader_.rows()), {}};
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
    TraceReader reader_;
    std::vector<const Field*> fields_;
    std::optional<std::size_t> frame_column_;
    Snapshot state_;
    std::vector<std::string> texts_;  ///< The recorded value of each text column.
    std::string text_;
};

bool has_trace(const Path& scenario) { return fs::exists(trace_beside(scenario)); }
}  // namespace

Verification verify_trace(const Engine& engine, const Path& trace, OnMismatch policy) {
    return Verifier(engine, trace).run(policy);
}

std::vector<Path> find_cases(std::span<const Path> paths) {
    std::vector<Path> cases;
    for (const Path& path : paths) {
        if (!fs::exists(path))
            throw Error(fmt::format("{}: there is no such file or folder; check the path", path.string()));
        if (!fs::is_directory(path)) {
            const Path scenario = extension_of(path) == ".csv" ? Path(path).replace_extension(".toml") : path;
            if (!has_trace(scenario)) {
                throw Error(fmt::format("{}: a case needs {} beside it", path.string(),
                                        trace_beside(scenario).filename().string()));
            }
            cases.push_back(scenario);
            continue;
        }
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
            // macOS leaves ._NAME files, which are not scenarios, in archives and on shared disks.
            const bool hidden = entry.path().filename().string().starts_with("._");
            if (!hidden && extension_of(entry) == ".toml" && has_trace(entry)) cases.push_back(entry);
        }
    }
    std::sort(cases.begin(), cases.end());
    cases.erase(std::unique(cases.begin(), cases.end()), cases.end());
    if (cases.empty()) throw Error("found no case; a case is NAME.toml with NAME.csv beside it");
    return cases;
}
}  // namespace subpixel
