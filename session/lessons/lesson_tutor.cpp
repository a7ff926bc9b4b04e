#include "subpixel/session/lesson_tutor.hpp"

#include <algorithm>

namespace subpixel {
namespace {
/// Of real time after a verdict: enough to see what came of it, and for a late press to arrive.
constexpr double run_out_seconds = 1.5;

/// Without the repeats of the last one.
std::span<const Input> up_to_last_change(std::span<const Input> inputs) {
    while (inputs.size() > 1 && inputs.back() == inputs[inputs.size() - 2]) inputs = inputs.first(inputs.size() - 1);
    return inputs;
}
}  // namespace

Tutor::Tutor(Lesson lesson) : lesson_(std::move(lesson)), companions_(lesson_) {}

bool Tutor::suits(const Session& session) const {
    const GameInfo* game = &lesson_.scenario.game();
    return game == &session.game() || game == &session.game().base();
}

Ghost Tutor::ghost() const {
    if (lesson_.ghost) return {lesson_.ghost->label, lesson_.ghost->thing};
    return {"Unchanged", lesson_.scenario.engine->rules()};
}

void Tutor::begin(Session& session, Transport& transport) {
    session.set_ghost(ghost());
    transport.speed = pace_ = lesson_.tasks.front().speed;
}

void Tutor::clear(Session& session, Transport& transport) {
    session.begin_edit();
    session.splice(0, session.length(), {});
    transport.wait_for_player();
}

void Tutor::demonstrate(Session& session, Transport& transport) {
    clear(session, transport);
    session.splice(0, 0, lesson_.demonstration);
    session.mark_saved();
    demonstrated_ = session.revision();
    transport.play(session);
}

void Tutor::follow(Session& session, Transport& transport) {
    const bool waits_at_end = transport.mode() == Transport::Mode::ready && session.frame() == session.length();
    if (waits_at_end && transport.buttons.has_press() && judge(session).verdict != Verdict::undecided) session.seek(0);

    const Judgement& now = judge(session);
    const bool succeeded = now.verdict == Verdict::success;
    set_pace(transport, succeeded ? lesson_.speed : lesson_.tasks[now.tasks_done].speed);

    const double run_out = run_out_seconds * transport.speed * session.game().steps_per_second();
    const bool is_over =
        now.verdict != Verdict::undecided && static_cast<double>(session.frame() - now.frame) >= run_out;
    if (is_over && !try_is_over_) transport.stop_recording();  // Only once, so that Play goes on from there.
    try_is_over_ = is_over;
}

/// A speed that the player has chosen stays.
void Tutor::set_pace(Transport& transport, double speed) {
    if (transport.speed == pace_) transport.speed = pace_ = speed;
}

const Judgement& Tutor::judge(const Session& session) {
    const std::span<const Input> inputs = session.inputs().first(session.frame());
    judgement_ = judge_try(lesson_, session.engine(), inputs);
    if (judgement_.verdict == Verdict::success && is_demonstration(session))
        judgement_.headline = "That is how it is done";
    if (judgement_.verdict != Verdict::failure) return judgement_;

    const std::span<const Input> presses =
        up_to_last_change(inputs.first(std::min(inputs.size(), judgement_.frame + Mistiming::reach)));
    if (searched_engine_ != session.scenario().engine ||
        !std::equal(presses.begin(), presses.end(), searched_inputs_.begin(), searched_inputs_.end())) {
        searched_engine_ = session.scenario().engine;
        searched_inputs_.assign(presses.begin(), presses.end());
        mistiming_ = find_mistiming(lesson_, session.engine(), inputs);
    }
    if (mistiming_) add_advice(judgement_, *mistiming_, session.game());
    return judgement_;
}
}  // namespace subpixel
