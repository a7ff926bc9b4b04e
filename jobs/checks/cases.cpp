#include "subpixel/jobs/cases.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "subpixel/formats/trace.hpp"

namespace subpixel {
namespace {
namespace fs = std::filesystem;

bool has_trace(const Path& scenario) { return fs::exists(trace_beside(scenario)); }
}  // namespace

std::vector<Path> find_cases(std::span<const Path> paths) {
    std::vector<Path> cases;
    for (const Path& path : paths) {
        if (!fs::exists(path))
            throw Error(fmt::format("{}: there is no such file or folder; check the path", path.string()));
        if (!fs::is_directory(path)) {
            const Path scenario = extension_of(path) == ".csv" ? companion(path, ".toml") : path;
            if (!has_trace(scenario)) {
                throw Error(fmt::format("{}: a case needs {} beside it", path.string(),
                                        trace_beside(scenario).filename().string()));
            }
            cases.push_back(scenario);
            continue;
        }
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
            // macOS leaves ._NAME files, which are not scenarios, in archives and on shared disks.
            const bool hidden = entry.path().filename().string().starts_with("._");
            if (!hidden && extension_of(entry) == ".toml" && has_trace(entry)) cases.push_back(entry);
        }
    }
    std::sort(cases.begin(), cases.end());
    cases.erase(std::unique(cases.begin(), cases.end()), cases.end());
    if (cases.empty()) throw Error("found no case; a case is NAME.toml with NAME.csv beside it");
    return cases;
}

Scenario load_case(const Path& scenario, Overrides overrides, LevelCache& cache) {
    Node document = Node::load(scenario);
    if (!has_real_act(document)) overrides.disassembly = overrides.rom = std::nullopt;  // They are for other cases.
    overrides.fields = TraceReader(trace_beside(scenario), button::every).table().header();
    std::erase_if(overrides.fields, [](const std::string& name) { return is_input_column(name); });
    return make_scenario(std::move(document), scenario, overrides, &cache);
}
}  // namespace subpixel
