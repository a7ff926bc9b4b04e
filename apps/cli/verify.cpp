#include "subpixel/jobs/verify.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "options.hpp"
#include "output.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::cli {
namespace {
struct Verify {
    std::vector<std::string> paths;
    OverrideOptions overrides;
    bool resync = false;
    bool json = false;

    std::size_t cases = 0;
    std::size_t frames = 0;
    std::size_t failed = 0;
    std::vector<std::string> skipped;
    Json mismatches = Json::array();

    void declare(Command& command) {
        command.add("PATH", paths, "Scenarios, or folders to search for them");
        command.require("PATH");
        overrides.declare(command);
        command.add("--resync", resync, "After each mismatch, go on from the recorded row, and list them all");
        command.add("--json", json, "Print the counts and mismatches as JSON");
    }

    Exit run() {
        LevelCache cache;
        for (const Path& path : find_cases(std::vector<Path>(paths.begin(), paths.end()))) {
            try {
                check(load_scenario(path, overrides.get(), &cache));
            } catch (const Unavailable& reason) {
                skipped.emplace_back(reason.what());
            }
        }
        if (!skipped.empty())
            print_note(fmt::format("skipped {}, such as {}", count_of(skipped.size(), "case"), skipped.front()));
        if (json) {
            print_json({{"cases", cases},
                        {"frames", frames},
                        {"failed", failed},
                        {"skipped", skipped.size()},
                        {"mismatches", mismatches}});
        } else if (cases > 0) {
            fmt::print("{}, {}: {}{}\n", count_of(cases, "case"), count_of(frames, "frame"),
                       failed == 0 ? "all exact" : fmt::format("{} failed", failed),
                       skipped.empty() ? "" : fmt::format("; {} skipped", skipped.size()));
        }
        if (cases == 0) throw Error("every case was skipped, so nothing was verified");
        return failed == 0 ? Exit::yes : Exit::no;
    }

    void check(const Scenario& scenario) {
        if (cases == 0 || resync) print_notes(scenario.notes);
        const Path trace = trace_beside(scenario.path);
        const Verification verification =
            verify_trace(*scenario.engine, trace, resync ? OnMismatch::resync : OnMismatch::stop);
        ++cases;
        frames += verification.frames;
        if (!verification.mismatches.empty()) ++failed;
        for (const Mismatch& mismatch : verification.mismatches) report(trace, scenario.game(), mismatch);
    }

    void report(const Path& trace, const GameInfo& game, const Mismatch& mismatch) {
        std::vector<std::string_view> events;
        for (const EventInfo& info : game.events) {
            if (mismatch.events.any(info.event)) events.push_back(info.name);
        }
        if (json) {
            mismatches.push_back({{"trace", trace.string()},
                                  {"frame", mismatch.frame},
                                  {"field", mismatch.field},
                                  {"recorded", mismatch.recorded},
                                  {"computed", mismatch.computed},
                                  {"events", events},
                                  {"repeats", mismatch.repeats}});
            return;
        }
        fmt::print("{}: frame {}: {} is {} in the recording but {} here{}{}\n", trace.string(), mismatch.frame,
                   mismatch.field, mismatch.recorded, mismatch.computed.empty() ? "absent" : mismatch.computed,
                   events.empty() ? "" : " (" + join(events) + ")",
                   mismatch.repeats == 0
                       ? ""
                       : fmt::format(", and differs until frame {}", mismatch.frame + mismatch.repeats));
    }
};

const Registration registration(30, "verify", "Replay recordings and compare every cell", handled_by<Verify>);
}  // namespace
}  // namespace subpixel::cli
