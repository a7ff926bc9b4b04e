#pragma once
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "subpixel/session/lesson_exhibits.hpp"
#include "subpixel/session/lesson_judge.hpp"
#include "subpixel/session/transport.hpp"

namespace subpixel {
/// Takes a player through a lesson: it sets the pace, judges the run at its playhead, and ends each try.
class Tutor {
public:
    explicit Tutor(Lesson lesson);

    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] std::string name() const { return lesson_.name(); }

    /// Whether the session's states have the fields that the lesson reads. All below need that.
    [[nodiscard]] bool suits(const Session& session) const;
    /// The lesson's own, or else one that comes out when a rule is changed.
    [[nodiscard]] Ghost ghost() const;
    /// Gives a session the lesson's ghost and the transport its speed. The input and the playhead stay.
    void begin(Session& session, Transport& transport);
    /// Removes the input, and waits for a press.
    static void clear(Session& session, Transport& transport);
    /// Replaces the input with the demonstration, and plays it.
    void demonstrate(Session& session, Transport& transport);
    /// Call it before time passes. It stops a try soon after its verdict, and then lets a press begin the next.
    void follow(Session& session, Transport& transport);

    const Judgement& judge(const Session& session);
    [[nodiscard]] bool is_demonstration(const Session& session) const { return demonstrated_ == session.revision(); }
    /// The player's run, and those beside it.
    std::vector<ShownRun> runs(const Session& session) { return companions_.level_with(lesson_, session); }

private:
    void set_pace(Transport& transport, double speed);

    Lesson lesson_;
    Companions companions_;
    std::optional<std::size_t> demonstrated_;
    double pace_ = 1;
    bool try_is_over_ = false;

    Judgement judgement_;
    /// The search for a mistiming is kept until the engine or the presses differ.
    std::shared_ptr<const Engine> searched_engine_;
    std::vector<Input> searched_inputs_;
    std::optional<Mistiming> mistiming_;
};
}  // namespace subpixel
