#include "subpixel/session/lesson_judge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "subpixel/core/text.hpp"
#include "subpixel/session/button_names.hpp"
#include "subpixel/session/readout.hpp"

namespace subpixel {
namespace {
constexpr std::size_t edges_tried = 6;
/// A changed try goes on with its last buttons held for this long, to see what comes of it.
constexpr std::size_t follow_through = 120;

/// A try under way. A copy goes on from the same place.
struct Attempt {
    Snapshot state;
    std::size_t frame = 0;
    std::size_t tasks_done = 0;
    std::size_t task_began = 0;
    std::optional<std::string_view> missed{};
};

std::optional<std::string_view> miss_at(const Lesson& lesson, std::size_t task, const Moment& moment) {
    for (const Lesson::Miss& miss : lesson.misses) {
        const bool applies = miss.tasks.empty() || std::count(miss.tasks.begin(), miss.tasks.end(), task) > 0;
        if (applies && miss.happens.holds(moment)) return miss.words;
    }
    if (moment.events.any(player_lost)) return "That lost a life.";
    return {};
}

/// Until the inputs end, the try misses or `tasks` are done.
Attempt played_on(Attempt attempt, const Lesson& lesson, const Engine& engine, std::span<const Input> inputs,
                  std::size_t tasks) {
    while (attempt.frame < inputs.size() && attempt.tasks_done < tasks && !attempt.missed) {
        const Input input = inputs[attempt.frame++];
        const Events events = engine.step(attempt.state.data(), input);
        const Moment moment{attempt.frame - attempt.task_began, input, events, attempt.state.data()};
        if (lesson.tasks[attempt.tasks_done].done.holds(moment)) {
            ++attempt.tasks_done;
            attempt.task_began = attempt.frame;
        } else {
            attempt.missed = miss_at(lesson, attempt.tasks_done, moment);
        }
        if (attempt.frame >= longest_try && attempt.tasks_done < tasks && !attempt.missed) {
            attempt.missed = "Time ran out.";
        }
    }
    return attempt;
}

struct ButtonChange {
    std::size_t at;  ///< The first input that has the button's new state.
    Pad button;
    bool press;
};

/// The latest first. The very first input has none, since it is what starts the clock.
std::vector<ButtonChange> last_changes(std::span<const Input> inputs, Pad buttons) {
    std::vector<ButtonChange> changes;
    for (std::size_t at = inputs.size(); at-- > 1 && changes.size() < edges_tried;) {
        for (const Pad button : each_button(buttons)) {
            const bool down = inputs[at].pads[0].any(button);
            if (down != inputs[at - 1].pads[0].any(button)) changes.push_back({at, button, down});
        }
    }
    return changes;
}

/// Moves the change alone. False, with nothing moved, if it would meet the same button's next one or an end.
bool move_change(std::vector<Input>& inputs, ButtonChange change, int by) {
    const auto distance = static_cast<std::size_t>(std::abs(by));
    if (by < 0 ? distance >= change.at : change.at + distance >= inputs.size()) return false;
    const bool was_down = by < 0 ? !change.press : change.press;
    const auto stretch = std::span(inputs).subspan(by < 0 ? change.at - distance - 1 : change.at, distance + 1);
    const auto is_steady = [&](Input input) { return input.pads[0].any(change.button) == was_down; };
    if (!std::all_of(stretch.begin(), stretch.end(), is_steady)) return false;
    for (Input& input : stretch.subspan(by < 0 ? 1 : 0, distance)) input.pads[0].bits ^= change.button.bits;
    return true;
}

/// Moves a press and its release together.
bool move_tap(std::vector<Input>& inputs, ButtonChange change, int by) {
    ButtonChange release{change.at, change.button, false};
    while (release.at < inputs.size() && inputs[release.at].pads[0].any(change.button)) ++release.at;
    if (!change.press || release.at == inputs.size()) return false;
    return move_change(inputs, by < 0 ? change : release, by) && move_change(inputs, by < 0 ? release : change, by);
}

/// Moves the change and all that follows it, by making the wait before it longer or shorter.
bool move_rest(std::vector<Input>& inputs, ButtonChange change, int by) {
    const auto place = inputs.begin() + static_cast<std::ptrdiff_t>(change.at);
    const Input waiting = inputs[change.at - 1];
    if (by > 0) {
        inputs.insert(place, static_cast<std::size_t>(by), waiting);
        return true;
    }
    if (static_cast<std::size_t>(-by) >= change.at || std::count(place + by - 1, place, waiting) != 1 - by)
        return false;
    inputs.erase(place + by, place);
    return true;
}
}  // namespace

Judgement judge_try(const Lesson& lesson, const Engine& engine, std::span<const Input> inputs) {
    const Attempt end = played_on({engine.start()}, lesson, engine, inputs, lesson.tasks.size());
    if (end.missed) return {Verdict::failure, end.frame, end.tasks_done, "Not this time", std::string(*end.missed)};
    if (end.tasks_done < lesson.tasks.size()) return {Verdict::undecided, end.frame, end.tasks_done};
    return {Verdict::success, end.frame, end.tasks_done, "You did it!", lesson.success};
}

std::optional<Mistiming> find_mistiming(const Lesson& lesson, const Engine& engine, std::span<const Input> inputs) {
    const Judgement failure = judge_try(lesson, engine, inputs);
    if (failure.verdict != Verdict::failure) return {};
    inputs = inputs.first(std::min(inputs.size(), failure.frame + Mistiming::reach));
    const std::vector<ButtonChange> changes = last_changes(inputs, lesson.timed);
    if (changes.empty()) return {};

    const std::size_t wanted = failure.tasks_done + 1;
    const std::size_t untouched = changes.back().at - std::min<std::size_t>(changes.back().at, Mistiming::reach);
    const Attempt shared = played_on({engine.start()}, lesson, engine, inputs.first(untouched), wanted);
    std::vector<Input> whole(inputs.begin(), inputs.end());
    whole.insert(whole.end(), follow_through, inputs.back());
    const auto works = [&](ButtonChange change, int by) {
        constexpr std::array moves{move_change, move_tap, move_rest};
        return std::any_of(moves.begin(), moves.end(), [&](auto move) {
            std::vector<Input> moved = whole;
            return move(moved, change, by) && played_on(shared, lesson, engine, moved, wanted).tasks_done == wanted;
        });
    };
    for (int distance = 1; distance <= Mistiming::reach; ++distance) {
        for (const ButtonChange change : changes) {
            for (const int late_by : {distance, -distance}) {
                if (works(change, -late_by)) return Mistiming{change.button, change.press, late_by};
            }
        }
    }
    return {};
}

void add_advice(Judgement& judgement, Mistiming mistiming, const GameInfo& game) {
    const std::string amount = count_of(static_cast<std::uint64_t>(std::abs(mistiming.late_by)), step_word(game));
    const bool late = mistiming.late_by > 0;
    judgement.headline = amount + (late ? " late" : " early");
    judgement.detail += fmt::format(" {} {} {} {}.", mistiming.press ? "Press" : "Let go of",
                                    name_of_button(mistiming.button), amount, late ? "sooner" : "later");
}
}  // namespace subpixel
