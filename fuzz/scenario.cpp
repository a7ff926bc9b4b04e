// TOML files: scenarios of every game, tuning plans and lessons.
#include "harness.hpp"
#include "subpixel/jobs/plan.hpp"
#include "subpixel/session/lesson.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace subpixel;
    const std::string_view text = fuzz::as_view(data, size);
    if (fuzz::may_leave_folder(text)) return -1;
    const Path path = fuzz::saved("fuzzed.toml", text);
    if (text.find("[[jump]]") != std::string_view::npos) fuzz::accepts([&] { load_plan(path); });
    if (text.find("[lesson]") != std::string_view::npos) fuzz::accepts([&] { load_lesson(path); });
    static LevelCache levels;
    Scenario scenario;
    if (!fuzz::accepts([&] { scenario = load_scenario(path, {}, &levels); })) return 0;
    fuzz::play_a_little(scenario);
    const Scenario again = make_scenario(Node::parse(scenario_toml(scenario, path), "saved"), path, {}, &levels);
    fuzz::require(again.engine->rules() == scenario.engine->rules(), "a saved scenario has the same rules");
    return 0;
}
