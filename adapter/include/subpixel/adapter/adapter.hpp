#pragma once
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "subpixel/adapter/cue.hpp"
#include "subpixel/adapter/stage.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/formats/document.hpp"

namespace subpixel {
/// The scenario is sound but needs something that only the user can supply, such as a disassembly.
class Unavailable : public Error {
public:
    using Error::Error;
};

/// A map has several layers, and the scenario must say which of them are solid.
class SolidLayersUnknown : public Error {
public:
    using Error::Error;
    std::vector<std::string> suggestion;
};

/// Lets many scenarios share one prepared level. Use it from one thread.
class LevelCache {
public:
    /// What `make`, which returns a shared pointer, gave for `key`. The key must tell types apart too.
    template <class Level, class Make>
    std::shared_ptr<const Level> get(const std::string& key, Make make) {
        if (!levels_.contains(key)) levels_.emplace(key, make());
        return std::static_pointer_cast<const Level>(levels_.at(key));
    }

private:
    std::map<std::string, std::shared_ptr<const void>> levels_;
};

/// A scenario on its way in. `game`, `character` and `[rules]` have been read; the adapter reads the rest.
struct Source {
    const Node& scenario;
    const Path& path;
    const RuleSet& rules;
    const std::optional<Path>& disassembly;  ///< Replaces the folder or the ROM that the scenario names.
    LevelCache& cache;
    const std::optional<Path>& rom;  ///< The same. At most one of the two is given.
    /// Fields that the job will read. If only an extension of the game has one of them, the engine should be its.
    std::span<const std::string> fields{};
};

struct Setup {
    std::shared_ptr<const Engine> engine;
    std::shared_ptr<const Stage> stage;
    std::vector<Path> files{};         ///< Those read, besides the scenario.
    std::vector<std::string> notes{};  ///< For the user: what was left out or assumed.
};

/// Fields that a plot draws together against time. Those that a scenario's trace lacks are left out.
struct Timeline {
    std::string_view title;
    std::vector<std::string_view> fields;
};

struct Coaching;
struct RamMap;
class Workload;

/// All that files, plots and the lab need of a game beyond its mechanics.
struct Adapter {
    const GameInfo* game = nullptr;
    Setup (*load)(const Source& source) = nullptr;
    int screen_width = 0;
    int screen_height = 0;
    std::span<const std::string_view> overlays{};
    std::span<const Cue> cues{};
    std::vector<Timeline> timelines{};
    std::string_view controls{};  ///< One line: what each button does.
    const RamMap* ram = nullptr;  ///< Null if `capture` cannot read this game.
    /// What `bench` times when it is given a CSV file that belongs to no scenario, such as a table of boards.
    std::unique_ptr<Workload> (*table_workload)(const Path& table) = nullptr;
    const Coaching* coaching = nullptr;  ///< Null if the lab has no coach for this game.
};

/// Sets in `draft` each field that the `[start]` table names.
void read_start(const Node& start, const GameInfo& game, void* draft);
}  // namespace subpixel
