#pragma once
#include <string>
#include <vector>

#include "subpixel/formats/files.hpp"

namespace subpixel {
/// What the start screen offers: lessons by topic, and scenarios to play with no goal.
struct LessonList {
    struct Entry {
        Path path;
        std::string title;
        std::string summary;

        [[nodiscard]] std::string name() const { return path.stem().string(); }
    };
    struct Topic {
        std::string title;
        std::vector<Entry> lessons;
    };

    std::vector<Topic> topics;
    std::vector<Entry> free_play;

    /// Throws Error, with the nearest name, if no lesson has this one.
    [[nodiscard]] const Entry& find(std::string_view name) const;
    /// The lesson after the one at `path`; null if that is the last, or is not listed.
    [[nodiscard]] const Entry* after(const Path& path) const;
};

/// Reads `index.toml` in `folder`, and the titles of the lessons that it names. No level is loaded.
LessonList load_lesson_list(const Path& folder);
}  // namespace subpixel
