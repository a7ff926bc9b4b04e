#pragma once
#include <span>
#include <string>
#include <vector>

#include "subpixel/draw/chart.hpp"
#include "subpixel/session/session.hpp"

namespace subpixel {
/// The fields that are charted under the piano roll. They are kept by name, because a session that gains a shield or
/// a camera runs on another kind of state, with fields of its own.
class Plots {
public:
    /// Those that are worth a chart before the user has chosen any. They have one unit.
    explicit Plots(const Session& session);

    [[nodiscard]] std::vector<const Field*> fields(const Session& session) const;
    /// One for each unit.
    [[nodiscard]] std::size_t chart_count(const Session& session) const;
    /// Adds a field, in place of the oldest if there is no room for its chart, or removes it. Throws Error for text.
    void toggle(const Session& session, const Field& field);
    void clear() { names_.clear(); }

private:
    std::vector<std::string_view> names_;
};

/// The fields from frame `first` to frame `last`, one chart for each unit. The ghost's lines are dashed.
std::vector<draw::LineChart> chart_fields(const Session& session, std::span<const Field* const> fields,
                                          std::size_t first, std::size_t last);

/// The frames after `first`, up to `last`, on which something began to happen.
std::vector<std::size_t> eventful_frames(const Session& session, std::size_t first, std::size_t last);

/// A frame in a few lines: its marker, the input that led to it, some fields and what happened.
std::string describe_frame(const Session& session, std::size_t frame, std::span<const Field* const> fields);
}  // namespace subpixel
