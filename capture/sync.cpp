#include <fmt/core.h>

#include <algorithm>

#include "confirm.hpp"
#include "recorder.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/inputs.hpp"
#include "way_in.hpp"

namespace subpixel {
namespace {
using namespace emulation;

/// A game that takes no step in ten seconds has stopped.
constexpr std::size_t longest_stall = 600;

void check_sync_request(const SyncRequest& request) {
    if (!request.overrides.rom) throw Error("--rom is required: the route is played on your own ROM");
    if (request.at && !request.into) throw Error("--at is a row of the movie that --into names; give that too");
    if (request.into) {
        check_copy_name(request.movie, *request.into);
    } else if (extension_of(request.movie) != ".bk2") {
        throw Error(request.movie.string() + ": a movie from power-on is BizHawk's; end the name in .bk2");
    }
}

Scenario scenario_of(const SyncRequest& request) {
    Node document = Node::load(request.scenario);
    Overrides overrides = request.overrides;
    if (!has_real_act(document) || overrides.disassembly) overrides.rom.reset();
    return make_scenario(std::move(document), request.scenario, overrides);
}

std::vector<Condition> checked_goal(const Scenario& scenario, const SyncRequest& request,
                                    std::span<const Input> route) {
    std::vector<Condition> goal = parse_conditions(scenario.game(), request.goal);
    const Snapshot last = final_state(*scenario.engine, route);
    for (const Condition& condition : goal) {
        if (!condition.holds(last.data()))
            throw Error(
                fmt::format("the route does not end with {}, even in the model; check --goal", to_string(condition)));
    }
    return goal;
}

Movie parse_host(const RealGame& real, std::string_view bytes, const Path& path) {
    Movie movie = parse_movie(bytes, path);
    check_console(movie, path, real.game);
    check_starts_at_power_on(movie, path);
    return movie;
}

/// Holds each step's buttons until the game takes that step, so that every lag frame falls where the game puts it.
Recording play_route(const RealGame& real, bool whole_act, WayIn& way, std::span<const Input> route) {
    const auto begins = [&](const Ram& /*before*/, std::size_t row) { return row >= way.row; };
    Recorder recorder(
        real, {.begins = begins, .max_frames = route.size(), .whole_acts = whole_act, .stops_at_results = false});
    Playback playback(real, way.movie);
    playback.note_timing();
    for (std::size_t row = 0, last_step = way.row; row < last_step + longest_stall; ++row) {
        const std::size_t step = recorder.steps_begun();
        if (row >= way.row)
            set_row(way.movie, row, route[std::min(step, route.size() - 1)].pads[0] & real.game.buttons);
        playback.advance();
        if (!recorder.watch(playback)) break;
        if (recorder.steps_begun() != step) last_step = row;
    }
    return recorder.finish();
}

/// It names the frame, and is new, so that each round of solving and syncing keeps its own.
Path desync_trace(const Path& movie, std::size_t frame) {
    for (int round = 1;; ++round) {
        Path path = Path(movie).replace_extension();
        path += fmt::format("-frame-{}{}.csv", frame, round > 1 ? fmt::format("-{}", round) : "");
        if (!std::filesystem::exists(path)) return path;
    }
}
}  // namespace

SyncResult sync_route(const SyncRequest& request, const Control& control) {
    check_sync_request(request);
    const Scenario scenario = scenario_of(request);
    control.notes(scenario.notes);
    const Path& rom = *request.overrides.rom;
    const RealGame real(*scenario.adapter, {request.core, rom, request.addresses, request.overrides.codes}, control);
    Outputs outputs(request.force, scenario.files);
    outputs.protect(std::array{request.core, rom, request.into.value_or(rom)});
    const std::vector<Input> route = load_inputs(scenario, request.route, outputs, control);
    if (route.empty()) throw Error("the route has no frames; give --keys or --input some");
    const std::vector<Condition> goal = checked_goal(scenario, request, route);
    OutputFile& movie = outputs.add(request.movie, FileKind::movie);
    OutputFile* trace = outputs.add_if(request.trace, FileKind::trace);

    const std::string host = request.into ? read_bytes(*request.into) : "";
    WayIn way = request.into ? through_movie(real, scenario, request, parse_host(real, host, *request.into))
                             : through_menus(real, scenario);
    const Recording recording = play_route(real, feels_lag(scenario.game()), way, route);
    const Confirmation confirmation = confirm(*scenario.engine, route, recording, goal);

    SyncResult result{.scenario = scenario.path, .trace = request.trace, .frames = route.size()};
    result.confirmed = confirmation.frames;
    result.row = way.row;
    result.desync = confirmation.desync;
    if (!result.desync) {
        way.movie.rows.resize(recording.end_row);
        const std::span changed = std::span(way.movie.rows).subspan(way.first_changed);
        movie.write(request.into ? splice_movie(host, *request.into, changed, way.first_changed)
                                 : movie_bytes(way.movie, request.movie));
        result.movie = request.movie;
        result.lag_rows = recording.end_row - way.row - route.size() * real.game.frames_per_step;
        if (const auto frame = confirmation.changed_by_lag)
            control.note(fmt::format("lag changes the run from frame {}, but not its outcome", *frame));
        if (!request.overrides.codes.empty()) control.note("a movie holds no codes, so enter them in the emulator");
    } else if (trace == nullptr && !recording.inputs.empty()) {
        result.trace = desync_trace(request.movie, result.desync->frame);
        trace = &outputs.add(*result.trace, FileKind::trace, Named::derived);
    }
    if (trace != nullptr) write_recording(*trace, recording);
    outputs.commit();
    return result;
}
}  // namespace subpixel
