#include "subpixel/session/run_parcel.hpp"

#include <algorithm>
#include <set>

namespace subpixel {
namespace {
PackedFile packed_from(const Path& root, const Path& file) {
    return {file.lexically_relative(root).generic_string(), read_bytes(file)};
}
}  // namespace

MapFiles map_files(const Scenario& scenario) {
    if (scenario.files.size() < 2 || has_real_act(scenario.document)) return {};
    std::set<Path> paths;
    for (const Path& path : std::span(scenario.files).subspan(1)) paths.insert(weakly_canonical(absolute(path)));

    // They are in order, so what the first and the last have in common, all have.
    const Path first = paths.begin()->parent_path();
    const Path& last = *paths.rbegin();
    MapFiles map;
    const auto shared_end = std::mismatch(first.begin(), first.end(), last.begin(), last.end()).first;
    std::for_each(first.begin(), shared_end, [&](const Path& part) { map.root /= part; });
    for (const Path& path : paths) map.files.push_back(packed_from(map.root, path));
    return map;
}

std::string portable_toml(const Session& session, const Path& destination) {
    Scenario scenario = session.scenario();
    if (has_real_act(scenario.document)) {
        Node level = *scenario.document.find("level");
        level.erase("disassembly");
        level.set("rom", Node::of_text("sonic2.bin"));
        scenario.document.set("level", std::move(level));
        scenario.path = destination;
    }
    return session.markers().as_comments() + scenario_toml(scenario, destination);
}

PackedFile save_as_zip(Session& session, const Path& folder) {
    MapFiles map = map_files(session.scenario());
    const Path root = map.files.empty() ? folder : map.root;
    const Path path = unused_run_path(root, session.scenario().path);
    Session saved = session;  // The run counts as saved only once the zip is made.
    saved.save(path);
    map.files.push_back({path.filename().string(), portable_toml(session, path)});
    map.files.push_back(packed_from(root, trace_beside(path)));
    PackedFile zip{path.stem().string() + ".zip", to_zip(map.files)};
    session = std::move(saved);
    return zip;
}

std::vector<Path> runs_in(const Path& folder) {
    namespace fs = std::filesystem;
    std::vector<Path> scenarios;
    std::vector<Path> maps;
    int entries_left = 20'000;   // More than a zip may hold. A whole disk would stop the lab for minutes.
    std::error_code unreadable;  // Such a folder looks empty.
    for (fs::recursive_directory_iterator entry(folder, unreadable); entry != fs::end(entry) && entries_left-- > 0;
         entry.increment(unreadable)) {
        if (extension_of(entry->path()) == ".toml") scenarios.push_back(entry->path());
        if (is_map(entry->path())) maps.push_back(entry->path());
    }
    // Tiled gives this extension to tilesets too.
    const auto is_doubtful = [](const Path& map) { return extension_of(map) == ".json"; };
    if (!std::all_of(maps.begin(), maps.end(), is_doubtful)) std::erase_if(maps, is_doubtful);
    return scenarios.empty() ? maps : scenarios;
}
}  // namespace subpixel
