#pragma once
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "subpixel/session/lesson_list.hpp"
#include "subpixel/session/session.hpp"

namespace subpixel::lab {
/// The start screen's lists, and where the user is in them.
struct LessonShelf {
    /// A topic, or free play, with a preview of one entry.
    struct Column {
        std::string title;
        std::vector<LessonList::Entry> entries;
        bool is_free_play = false;
        std::size_t chosen = 0;
        std::optional<std::size_t> previewed{};
        std::optional<Session> preview{};  ///< Nothing if that entry would not load.
        double preview_began = 0;

        [[nodiscard]] const LessonList::Entry& chosen_entry() const { return entries.at(chosen); }
    };

    explicit LessonShelf(LessonList lessons = {});

    /// By so many columns, and then by so many entries. It wraps round at either end.
    void move(int across, int down);

    LessonList list;
    std::set<Path> done;  ///< Since the program started.
    /// A lesson to open before the next frame, since a panel must not replace the desk that it is drawing.
    std::optional<Path> wanted;
    std::vector<Column> columns;
    std::size_t current = 0;  ///< The column that the keys move in, and the only one that a narrow window shows.
};
}  // namespace subpixel::lab
