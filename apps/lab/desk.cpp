#include <algorithm>
#include <utility>

#include "lab.hpp"

namespace subpixel::lab {
namespace {
constexpr std::size_t most_charts = 3;
}  // namespace

Desk::Desk(Session opened)
    : session(std::move(opened)), watch(session.scenario().files), listed_rules(session.rules().changed()) {
    for (const Rule& rule : session.game().rules) {
        if (session.rules().get(rule) == session.game().stock(rule)) listed_rules.push_back(&rule);
    }
    if (session.length() > 0) transport.play(session);
    plotted = usual_chart(session);
    transport.waits_for_moves = coached() && !coach().task().empty();  // A puzzle takes thought.
}

void Desk::take_scenario(Scenario scenario) {
    const GameInfo& before = session.game();
    session.reload(std::move(scenario));
    watch = FileWatch(session.scenario().files);
    // A level that gains or loses its objects runs on another kind of state, with fields of its own.
    if (&session.game() != &before) plotted = usual_chart(session);
}

void Desk::go_to(std::size_t frame) {
    transport.pause();
    session.seek(frame);
}

void Desk::restart() {
    transport.wait_for_player();
    session.seek(0);
}

void Desk::toggle_play() { transport.moving() ? transport.pause() : transport.play(session); }

void Desk::set_rules(const RuleSet& rules) {
    session.begin_edit();
    session.set_rules(rules);
}

void Desk::splice_at_playhead(std::size_t count, const std::vector<Input>& inputs) {
    transport.pause();
    session.begin_edit();
    session.splice(session.frame(), count, inputs);
}

void Desk::flip_change() {
    if (guide == nullptr || guide->change.empty()) return;
    set_rules(guide->flipped(session.rules()));
    if (transport.mode() == Transport::Mode::paused || session.frame() == 0) return;
    session.seek(0);
    transport.play(session);
}

void Desk::start_search() {
    if (transport.moving()) transport.wait_for_player();
    search.emplace(session, request);
}

void Desk::use_route() {
    search->apply(session);
    transport.play(session);
}

void Desk::undo_move() {
    transport.wait_for_player();
    session.seek(coach().last_move_frame());
}

void Desk::redo_move() {
    transport.wait_for_player();
    session.seek(next_move_frame(session));
}

void Desk::choose_opponent(std::optional<std::size_t> strength) {
    transport.wait_for_player();
    if (session.engine().players() == 1) seat_second_player(session);
    transport.waits_for_moves = false;
    transport.computer.reset();
    if (strength) transport.computer.emplace(*coaching_of(session), *strength);
}

void Desk::think(double seconds) {
    const bool began = !std::exchange(thinking, false);
    if (!coach().thinking()) return;
    if (began && transport.moving()) transport.wait_for_player();
    coach().think(seconds);
    thinking = coach().thinking();
}

void Desk::toggle_plot(const Field& field) {
    if (std::erase(plotted, &field) > 0) return;
    if (field.domain.kind == Domain::Kind::text) throw Error(std::string(field.name) + " is text, so it has no plot");
    plotted.push_back(&field);
    while (chart_fields(session, plotted, 0, 0).size() > most_charts) plotted.erase(plotted.begin());
}
}  // namespace subpixel::lab
