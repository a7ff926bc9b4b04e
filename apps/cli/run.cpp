#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "options.hpp"
#include "output.hpp"
#include "subpixel/core/replay.hpp"

namespace subpixel::cli {
namespace {
struct Run {
    ScenarioOptions scenario_options;
    PlayOptions play;
    ExportOptions exports;
    bool json = false;

    void declare(Command& command) {
        scenario_options.declare(command);
        play.declare(command);
        exports.declare(command);
        command.add("--json", json, "Print the last state as JSON");
    }

    [[nodiscard]] Exit run() const {
        Scenario scenario = scenario_options.load();
        const std::vector<Input> inputs = play.load(scenario);
        exports.write(scenario, inputs);
        if (exports.takes_standard_output()) return Exit::yes;

        const Engine& engine = *scenario.engine;
        std::size_t lost_on = 0;
        const Snapshot last = replay(engine, inputs, [&](const Moment& moment) {
            if (lost_on == 0 && moment.events.any(player_lost)) lost_on = moment.frame;
        });
        if (json) {
            print_json({{"game", scenario.game().name},
                        {"frames", inputs.size()},
                        {"lost", lost_on > 0 ? Json(lost_on) : Json()},
                        {"state", state_json(engine, last)}});
            return Exit::yes;
        }
        fmt::print("{}: {} ({:.2f} s)\n", scenario.game().title, count_of(inputs.size(), "frame"),
                   static_cast<double>(inputs.size()) / scenario.game().steps_per_second());
        if (lost_on > 0) fmt::print("The player is lost on frame {}.\n", lost_on);
        print_state(engine, last);
        return Exit::yes;
    }

    static Json state_json(const Engine& engine, const Snapshot& state) {
        Json object = Json::object();
        for (const Field* field : engine.columns()) {
            Json& entry = object[std::string(field->name)];
            const std::string text = field_text(*field, state.data());
            if (text.empty()) continue;
            const bool worded =
                field->domain.kind == Domain::Kind::text || field->domain.kind == Domain::Kind::enumeration;
            entry = worded ? Json(text) : Json(field->access.get(state.data()));
        }
        return object;
    }

    static void print_state(const Engine& engine, const Snapshot& state) {
        constexpr std::size_t width = 100;
        std::string line = "Ends with";
        for (const Field* field : engine.columns()) {
            const std::string text = field_text(*field, state.data());
            if (text.empty()) continue;
            const std::string item = fmt::format(" {}={}", field->name, text);
            if (line.size() + item.size() > width) fmt::print("{}\n", std::exchange(line, " "));
            line += item;
        }
        fmt::print("{}\n", line);
    }
};

const Registration registration(20, "run", "Replay an input, and write its trace or a plot", handled_by<Run>);
}  // namespace
}  // namespace subpixel::cli
