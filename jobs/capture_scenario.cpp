#include <fmt/core.h>

#include "capture_recorder.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
namespace fs = std::filesystem;

constexpr std::string_view mark =
    "# Written by `subpixel capture`, which may replace this file until you remove this line.";

/// `target` as the scenario at `path` must name it.
Node path_from(const Path& path, const Path& target) {
    return Node::of_text(fs::proximate(fs::absolute(target), fs::absolute(path).parent_path()).generic_string());
}

Node level_of(const Capture& job, const RamScene& scene, const Path& path, std::vector<std::string>& unread) {
    if (job.level) return path_from(path, *job.level);
    if (scene.disassembly.empty()) {
        const std::string map = path.filename().replace_extension(".tmx").string();
        unread.push_back("the terrain (draw it as " + in_quotes(map) + ", or name a map with --level)");
        return Node::of_text(map);
    }
    Node level;
    level.set("disassembly", job.disassembly ? path_from(path, *job.disassembly) : Node::of_text(scene.disassembly));
    for (const Node& entry : scene.level.entries()) level.set(entry.key(), entry);
    return level;
}

Node start_of(const Capture& job, const Recording& recording, std::vector<std::string>& unread) {
    const Ram& ram = *recording.start;
    Node start;
    for (const std::span<const RamValue> keys : {std::span(recording.columns), job.adapter->ram->start}) {
        for (const RamValue& key : keys) {
            if (!key.applies_to(ram)) continue;
            const Field& field = job.adapter->game->field(key.name);
            const Value value = key.read(ram);
            const bool implied = value == 0 && key.name != "x" && key.name != "y";
            if (field.access.set == nullptr || value == absent || implied) continue;
            if (field.domain.contains(value)) {
                start.set(key.name, field.domain.kind == Domain::Kind::flag ? Node::of_integer(value)
                                                                            : Node::of_value(field.domain, value));
            } else {
                unread.push_back(fmt::format("{} = {}, which our model lacks", key.name, value));
            }
        }
    }
    return start;
}

Node world_of(const RamMap& map, const Ram& ram) {
    Node world;
    for (const RamValue& key : map.world) {
        if (key.applies_to(ram)) world.set(key.name, Node::of_integer(key.read(ram)));
    }
    return world;
}
}  // namespace

std::string captured_scenario(const Capture& job, const Recording& recording, const Path& path,
                              std::vector<std::string>& notes) {
    const RamMap& map = *job.adapter->ram;
    RamScene scene = map.scene(*recording.start);
    Node document;
    document.set("game", Node::of_text(job.adapter->game->name));
    if (!scene.character.empty()) document.set("character", Node::of_text(scene.character));
    document.set("level", level_of(job, scene, path, scene.unread));
    if (!map.world.empty()) document.set("world", world_of(map, *recording.start));
    document.set("start", start_of(job, recording, scene.unread));
    if (!recording.drifting_key.empty()) {
        scene.unread.push_back(fmt::format("changes to [world], the first of them to {} on frame {}",
                                           recording.drifting_key, recording.drifting_frame));
    }

    std::string text = fmt::format("{}\n# Frame 1 is row {} of {}.\n", mark, recording.stretches.front().row,
                                   in_quotes(job.input.filename().string()));
    for (const std::string& item : scene.unread) {
        text += "# Not captured: " + item + ".\n";
        notes.push_back("not captured: " + item);
    }
    return text + document.to_toml();
}

bool is_captured_scenario(const Path& path) { return read_text(path).starts_with(mark); }
}  // namespace subpixel
