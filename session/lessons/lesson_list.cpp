#include "subpixel/session/lesson_list.hpp"

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/document.hpp"

namespace subpixel {
namespace {
const std::string& text_at(const Node& table, const std::string& key) {
    return table.at(key, key + " = \"...\"").text();
}

LessonList::Entry entry_of(Path path, const Node& table) {
    return {std::move(path), text_at(table, "title"), text_at(table, "summary")};
}
}  // namespace

const LessonList::Entry& LessonList::find(std::string_view name) const {
    std::vector<std::string> names;
    for (const Topic& topic : topics) {
        for (const Entry& lesson : topic.lessons) {
            if (plain_name(names.emplace_back(lesson.name())) == plain_name(name)) return lesson;
        }
    }
    throw Error(unknown_name("lesson", name, std::vector<std::string_view>(names.begin(), names.end())));
}

const LessonList::Entry* LessonList::after(const Path& path) const {
    bool passed = false;
    for (const Topic& topic : topics) {
        for (const Entry& lesson : topic.lessons) {
            if (passed) return &lesson;
            passed = lesson.path == path;
        }
    }
    return nullptr;
}

LessonList load_lesson_list(const Path& folder) {
    const Path path = folder / "index.toml";
    const Node index = Node::load(path);
    LessonList list;
    for (const Node& table : index.at("topic", "[[topic]]").items()) {
        LessonList::Topic& topic = list.topics.emplace_back(LessonList::Topic{text_at(table, "title"), {}});
        const Node& names = table.at("lessons", "lessons = [\"NAME\"]");
        if (names.items().empty()) names.fail("a topic needs at least one lesson");
        for (const Node& name : names.items()) {
            const Path file = beside(path, name.text() + ".toml");
            topic.lessons.push_back(entry_of(file, Node::load(file).at("lesson", "[lesson]")));
        }
    }
    for (const Node& table : index.at("free_play", "[[free_play]]").items()) {
        list.free_play.push_back(entry_of(beside(path, text_at(table, "scenario")), table));
    }
    index.reject_unknown_keys();
    return list;
}
}  // namespace subpixel
