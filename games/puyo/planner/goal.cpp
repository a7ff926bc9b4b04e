// Goals as text.
#include "subpixel/puyo/goal.hpp"

#include <algorithm>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::puyo {
namespace {
/// By `goal_subjects`.
constexpr std::array<std::string_view, 8> subject_names{"all",    "red",    "green",   "blue",
                                                        "yellow", "purple", "garbage", "colours"};
constexpr std::array<std::string_view, 8> subject_adjectives{"",        "red ",    "green ",   "blue ",
                                                             "yellow ", "purple ", "garbage ", "coloured "};
/// By Measure.
constexpr std::array<std::string_view, 7> measure_names{"chain",      "colours",       "puyos",      "groups",
                                                        "group size", "total colours", "total puyos"};

std::size_t subject_index(Kinds kinds) {
    const auto index =
        static_cast<std::size_t>(std::find(goal_subjects.begin(), goal_subjects.end(), kinds) - goal_subjects.begin());
    if (index == goal_subjects.size()) throw Error("a goal is about one kind of puyo, every colour or every puyo");
    return index;
}

/// Takes a goal's words off the front, whatever their case, spacing or spelling of "colour".
class GoalWords {
public:
    explicit GoalWords(std::string_view text) : text_(text) {
        for (const char letter : lower_case(trim(text)) + ' ') {
            const bool is_space = trim({&letter, 1}).empty() || letter == '_';
            if (!is_space || !rest_.ends_with(' ')) rest_ += is_space ? ' ' : letter;
            if (rest_.ends_with("color")) rest_.insert(rest_.size() - 1, 1, 'u');
        }
    }

    bool take(std::string_view words) {
        const bool is_next = rest_.starts_with(std::string(words) + ' ');
        if (is_next) rest_.erase(0, words.size() + 1);
        return is_next;
    }

    std::size_t take_one_of(std::span<const std::string_view> names) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (take(names[i])) return i;
        }
        fail("one of " + join(names));
    }

    Kinds take_subject() { return goal_subjects[take_one_of(subject_names)]; }

    int take_number() {
        const std::string word = rest_.substr(0, rest_.find(' '));
        const std::int64_t number = parse_integer(word).value_or(-1);
        if (number < 0 || number > largest_goal_number)
            fail("a number from 0 to " + std::to_string(largest_goal_number));
        take(word);
        return static_cast<int>(number);
    }

    void finish() const {
        if (!rest_.empty()) fail("nothing more");
    }

private:
    [[noreturn]] void fail(const std::string& expected) const {
        throw Error(in_quotes(text_) + " is not a goal: at " +
                    (trim(rest_).empty() ? "its end" : in_quotes(trim(rest_))) + " there should be " + expected +
                    "; write it as 'clear all', 'chain exactly 4 and clear red' or 'puyos at least 6 of green'");
    }

    std::string_view text_;
    std::string rest_;
};

std::string describe_measure(const Goal& goal) {
    const auto so_many = [&goal](Kinds kinds, std::string_view noun) {
        return (goal.exactly ? "exactly " : "at least ") +
               count_of(goal.number, std::string(subject_adjectives[subject_index(kinds)]).append(noun));
    };
    switch (goal.measure) {
        case Measure::links:
            return "Set off a chain of " + so_many(every_puyo, "link");
        case Measure::colours:
            return "Pop " + so_many(every_puyo, "colour") + " at once";
        case Measure::puyos:
            return "Pop " + so_many(goal.subject, "puyo") + " at once";
        case Measure::groups:
            return "Pop " + so_many(goal.subject, "group") + " at once";
        case Measure::group_size:
            return "Pop a group of " + so_many(goal.subject, "puyo");
        case Measure::total_colours:
            return "Pop " + so_many(every_puyo, "colour") + " in all";
        case Measure::total_puyos:
            break;
    }
    return "Pop " + so_many(goal.subject, "puyo") + " in all";
}
}  // namespace

void check_goal(const Goal& goal) {
    if (goal.number < 0 || goal.number > largest_goal_number)
        throw Error("a goal's number must be from 0 to " + std::to_string(largest_goal_number));
    if (subject_index(goal.subject) != 0 && !has_subject(goal.measure))
        throw Error("a goal that counts links or colours is about every puyo; leave out its subject");
    if (goal.clears != 0 && goal.measure != Measure::links) throw Error("only a chain's goal can have a clear as well");
    if (goal.subject == kind_of(Cell::garbage) &&
        (goal.measure == Measure::groups || goal.measure == Measure::group_size)) {
        throw Error("the goal counts groups of garbage, but garbage forms no groups; count its puyos instead");
    }
}

Goal parse_goal(std::string_view text) {
    constexpr std::array<std::string_view, 2> comparisons{"at least", "exactly"};
    GoalWords words(text);
    Goal goal;
    if (words.take("clear")) {
        goal.clears = words.take_subject();
    } else {
        goal.measure = static_cast<Measure>(words.take_one_of(measure_names));
        goal.exactly = words.take_one_of(comparisons) == 1;
        goal.number = words.take_number();
        if (words.take("of")) goal.subject = words.take_subject();
        if (words.take("and clear")) goal.clears = words.take_subject();
    }
    words.finish();
    check_goal(goal);
    return goal;
}

std::string to_string(const Goal& goal) {
    const auto name = [](Kinds kinds) { return std::string(subject_names[subject_index(kinds)]); };
    if (goal.is_plain_clear()) return "clear " + name(goal.clears);
    return std::string(measure_names[static_cast<std::size_t>(goal.measure)]) +
           (goal.exactly ? " exactly " : " at least ") + std::to_string(goal.number) +
           (goal.subject != every_puyo ? " of " + name(goal.subject) : "") +
           (goal.clears != 0 ? " and clear " + name(goal.clears) : "");
}

std::string describe(const Goal& goal) {
    if (goal.clears == 0) return describe_measure(goal);
    const std::string cleared = "every " + std::string(subject_adjectives[subject_index(goal.clears)]) + "puyo";
    return goal.is_plain_clear() ? "Clear " + cleared : describe_measure(goal) + " that clears " + cleared;
}
}  // namespace subpixel::puyo
