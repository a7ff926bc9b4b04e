#include "desk.hpp"

#include <utility>

#include "controls.hpp"

namespace subpixel::lab {
Desk::Desk(Session opened)
    : session(std::move(opened)),
      watch(session.scenario().files),
      plots(session),
      listed_rules(session.rules().changed()) {
    for (const Rule& rule : session.game().rules) {
        if (session.rules().get(rule) == session.game().stock(rule)) listed_rules.push_back(&rule);
    }
    if (session.length() > 0) transport.play(session);
    transport.waits_for_moves = coached() && !coach().task().empty();  // A puzzle takes thought.
}

std::string Desk::key_for(Pad button) const {
    for (const Binding& binding : bindings(0, people())) {
        if (binding.button == button) return key_name(binding.key);
    }
    return {};
}

void Desk::take_scenario(Scenario scenario) {
    session.reload(std::move(scenario));
    watch = FileWatch(session.scenario().files);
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

void Desk::toggle_replay() { transport.moving() ? transport.pause() : transport.replay(session); }

void Desk::undo() {
    transport.stand_still();
    session.undo();
}

void Desk::redo() {
    transport.stand_still();
    session.redo();
}

void Desk::set_rules(const RuleSet& rules) {
    session.begin_edit();
    session.set_rules(rules);
}

void Desk::splice_at_playhead(std::size_t count, const std::vector<Input>& inputs) {
    transport.pause();
    session.begin_edit();
    session.splice(session.frame(), count, inputs);
}

void Desk::start_search() {
    transport.stand_still();
    search.emplace(session, request);
}

void Desk::use_route() {
    search->apply(session);
    transport.play(session);
}

void Desk::toggle_marker() {
    Markers markers = session.markers();
    markers.at(session.frame()) != nullptr ? markers.remove(session.frame()) : markers.set(session.frame(), "");
    session.set_markers(std::move(markers));
}

void Desk::go_to_marker(bool later) {
    const Markers& markers = session.markers();
    transport.stand_still();
    session.seek(later ? markers.after(session.frame()).value_or(session.length())
                       : markers.before(session.frame()).value_or(0));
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
    if (began) transport.stand_still();
    coach().think(seconds);
    thinking = coach().thinking();
}
}  // namespace subpixel::lab
