// How a session is read from files and written to them.
#include <fmt/core.h>

#include "subpixel/formats/inputs.hpp"
#include "subpixel/jobs/export.hpp"
#include "subpixel/session/session.hpp"

namespace subpixel {
std::vector<Path> Session::sources() const {
    std::vector<Path> files = scenario_.files;
    files.insert(files.end(), protected_.begin(), protected_.end());
    return files;
}

void Session::save(const Path& path, bool replace) {
    if (extension_of(path) != ".toml") throw Error(path.string() + ": a scenario's name must end in .toml");
    const Path trace_path = trace_beside(path);
    // The question below stands in for --force, and comes after the refusals that no answer could lift.
    Outputs outputs(true, sources());
    OutputFile& scenario_file = outputs.add(path, FileKind::scenario);
    OutputFile& trace_file = outputs.add(trace_path, FileKind::trace, Named::derived);
    for (const Path& taken : {path, trace_path}) {
        if (replace || !std::filesystem::exists(taken)) continue;
        throw AlreadyThere(taken.string() + " exists; choose another name, or Replace");
    }
    scenario_file.write(markers_.as_comments() + scenario_toml(scenario_, path));
    const std::vector<Input> one_idle_step(1);  // No reader accepts a trace without rows.
    write_trace(trace_file, engine(), inputs_.empty() ? one_idle_step : inputs_);
    outputs.commit();
    mark_saved();
    begin_edit();
}

void Session::load_inputs(const Path& path, std::vector<std::string>& notes) {
    const std::vector<Input> inputs = read_inputs(path, {&game()}, notes);
    begin_edit();
    splice(0, length(), inputs);
    seek(0);
    protect(path);
    if (follows_files() && start_.values.empty() && rules() == loaded_rules_) mark_saved();  // All of it is in files.
}

Session open_session(Scenario scenario, const InputRequest& input) {
    const std::optional<Path> file = input.file ? input.file : input_beside(scenario.path);
    Outputs none(false);
    const Control control{.on_note = [&](std::string_view note) { scenario.notes.emplace_back(note); }};
    std::vector<Input> inputs;
    if (file || input.given()) inputs = load_inputs(scenario, input, none, control);
    Session session(std::move(scenario), std::move(inputs));
    if (file) session.protect(*file);
    const Path& path = session.scenario().path;
    if (!is_map(path) && std::filesystem::is_regular_file(path)) {
        session.set_markers(Markers::from_comments(read_text(path)));
        session.mark_saved();
    }
    return session;
}

Path unused_run_path(const Path& folder, const Path& scenario) {
    std::string stem = scenario.stem().string();
    const std::size_t dash = stem.find_last_not_of("0123456789");
    if (dash != std::string::npos && stem[dash] == '-') stem.resize(dash);
    for (int number = 1;; ++number) {
        Path path = folder / fmt::format("{}-{}.toml", stem, number);
        if (!std::filesystem::exists(path) && !input_beside(path)) return path;
    }
}
}  // namespace subpixel
