#include "lesson_shelf.hpp"

#include <utility>

namespace subpixel::lab {
LessonShelf::LessonShelf(LessonList lessons) : list(std::move(lessons)) {
    for (const LessonList::Topic& topic : list.topics) columns.push_back({topic.title, topic.lessons});
    if (!list.free_play.empty()) columns.push_back({"Free play", list.free_play, true});
}

void LessonShelf::move(int across, int down) {
    current = (current + columns.size() + across) % columns.size();
    Column& column = columns[current];
    column.chosen = (column.chosen + column.entries.size() + down) % column.entries.size();
}
}  // namespace subpixel::lab
