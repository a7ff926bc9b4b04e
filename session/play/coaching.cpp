#include "subpixel/session/coaching.hpp"

#include <algorithm>
#include <utility>

#include "subpixel/catalog/catalog.hpp"

namespace subpixel {
Coach& CoachKeeper::at(const Session& session) {
    const Scenario& scenario = session.scenario();
    if (engine_ != scenario.engine) {
        coach_ = coaching_of(session)->coach(scenario.document, scenario.engine);
        engine_ = scenario.engine;
        followed_.reset();
    }
    if (const std::pair now{session.revision(), session.frame()}; followed_ != now) {
        coach_->follow(session.inputs().first(session.frame()));
        followed_ = now;
    }
    return *coach_;
}

Pad ComputerPlayer::play(const Session& session) {
    const std::size_t frame = session.frame();
    return opponent_->play(session.engine(), session.between(frame, frame).played.state(frame));
}

std::optional<Session> open_link(std::string_view text, const Overrides& overrides) {
    for (const Adapter& adapter : catalog()) {
        std::optional<LinkedRun> run = adapter.coaching != nullptr ? adapter.coaching->read_link(text) : std::nullopt;
        if (!run) continue;
        Scenario scenario = make_scenario(std::move(run->scenario), "link", overrides);
        scenario.files.clear();
        return Session(std::move(scenario), std::move(run->inputs));
    }
    return {};
}

std::size_t next_move_frame(const Session& session) {
    constexpr std::size_t piece = 256;
    for (std::size_t first = session.frame() + 1; first <= session.length(); first += piece) {
        const Excerpt run = session.between(first, first + piece - 1).played;
        for (std::size_t frame = first; frame <= run.last(); ++frame) {
            if (run.events(frame).any(coaching_of(session)->move_begins)) return frame;
        }
    }
    return session.length();
}

bool paint_cell(Session& session, const Coach& coach, draw::Point point, std::size_t brush) {
    std::optional<Node> scenario = coach.painted(point, brush);
    if (!scenario) return false;
    session.set_up(std::move(*scenario));
    if (session.frame() == 0) return false;
    session.splice(0, session.length(), {});
    return true;
}

void seat_second_player(Session& session) {
    session.begin_edit();
    session.set_up(coaching_of(session)->for_two(session.scenario().document));
    session.seek(0);
}
}  // namespace subpixel
