#include "subpixel/jobs/run.hpp"

#include <fmt/core.h>

#include <utility>

#include "replay/route.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/trace.hpp"

namespace subpixel {
namespace {
Json field_json(const Field& field, const void* state) {
    const std::string text = field_text(field, state);
    if (text.empty()) return {};
    const bool worded = field.domain.kind == Domain::Kind::text || field.domain.kind == Domain::Kind::enumeration;
    return worded ? Json(text) : Json(field.access.get(state));
}

std::string last_state_text(const RunResult& result) {
    constexpr std::size_t width = 100;
    std::string lines;
    std::string line = "Ends with";
    for (const Field* field : result.columns) {
        const std::string text = field_text(*field, result.state.data());
        if (text.empty()) continue;
        const std::string item = fmt::format(" {}={}", field->name, text);
        if (line.size() + item.size() > width) lines += std::exchange(line, " ") + '\n';
        line += item;
    }
    return lines + line + '\n';
}
}  // namespace

RunResult run(const Scenario& scenario, const RunRequest& request, const Control& control) {
    const Scenario played = with_fields(scenario, request.exports.column_names());
    Outputs outputs(request.force, played.files);
    const std::vector<Input> inputs = load_inputs(played, request.input, outputs, control);
    const Exports exports(played, request.exports, outputs);

    RouteWatcher route(*played.stage, played.engine->start().data());
    Snapshot last = exports.write(inputs, control, {}, [&](const Moment& moment) { route.add(moment); });
    RunResult result{&played.game(), inputs.size(), route.lost, std::move(last), exports.columns(), route.cautions};
    std::erase_if(result.columns, [](const Field* field) { return is_input_column(field->name); });
    outputs.commit();
    control.notes(result.cautions);
    return result;
}

Json to_json(const RunResult& result) {
    Json state = Json::object();
    for (const Field* field : result.columns) state[field->name] = field_json(*field, result.state.data());
    return {{"game", result.game->name},
            {"frames", result.frames},
            {"lost", result.lost},
            {"state", state},
            {"cautions", result.cautions}};
}

std::string to_text(const RunResult& result) {
    std::string text = fmt::format("{}: {} ({:.2f} s)\n", result.game->title, count_of(result.frames, "frame"),
                                   static_cast<double>(result.frames) / result.game->steps_per_second());
    if (result.lost) text += fmt::format("The player is lost on frame {}.\n", *result.lost);
    return text + last_state_text(result);
}
}  // namespace subpixel
