#include <algorithm>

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
    const std::vector<Timeline>& timelines = session.scenario().adapter->timelines;
    if (timelines.empty()) return;
    for (const Field* field : session.engine().columns()) {
        const std::vector<std::string_view>& names = timelines.front().fields;
        if (std::find(names.begin(), names.end(), field->name) == names.end()) continue;
        if (field->domain.kind == Domain::Kind::text) continue;
        if (plotted.empty() || field->domain.unit.name == plotted.front()->domain.unit.name) toggle_plot(*field);
    }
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

void Desk::toggle_plot(const Field& field) {
    if (std::erase(plotted, &field) > 0) return;
    if (field.domain.kind == Domain::Kind::text) throw Error(std::string(field.name) + " is text, so it has no plot");
    plotted.push_back(&field);
    while (chart_fields(session, plotted, 0, 0).size() > most_charts) plotted.erase(plotted.begin());
}
}  // namespace subpixel::lab
