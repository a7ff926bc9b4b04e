#pragma once
#include <optional>
#include <span>
#include <string>

#include "subpixel/session/lesson.hpp"

namespace subpixel {
/// A try that is undecided after this many steps has failed.
inline constexpr std::size_t longest_try = 7200;

struct Judgement {
    Verdict verdict = Verdict::undecided;
    std::size_t frame = 0;  ///< Of the verdict, or else the last.
    std::size_t tasks_done = 0;
    std::string headline{};  ///< Both are empty while it is undecided.
    std::string detail{};
};

/// Plays `inputs` up to their verdict.
Judgement judge_try(const Lesson& lesson, const Engine& engine, std::span<const Input> inputs);

/// A press or a release that would have done the task at another time.
struct Mistiming {
    /// None is looked for that is further out than this.
    static constexpr int reach = 20;

    Pad button;
    bool press = true;
    int late_by = 0;  ///< In steps. It was early if this is negative.
};

/// The smallest move of one of the last few presses or releases that does the task at which `inputs` fail. Input after
/// the verdict counts, since that is where a late press is. Nothing if no such move works, or if they do not fail.
std::optional<Mistiming> find_mistiming(const Lesson& lesson, const Engine& engine, std::span<const Input> inputs);

/// Makes the headline "2 frames late", and adds to the detail what to do about it.
void add_advice(Judgement& judgement, Mistiming mistiming, const GameInfo& game);
}  // namespace subpixel
