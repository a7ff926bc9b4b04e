#include "subpixel/jobs/capture.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "command.hpp"
#include "output.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel::cli {
namespace {
struct CaptureCommand {
    std::string game;
    std::optional<std::string> core, rom, input, trace, scenario, disassembly, level;
    std::optional<std::int64_t> from, frames;
    std::vector<std::string> addresses, codes;
    bool list_addresses = false;
    bool json = false;

    void declare(Command& command) {
        command.add("GAME", game, "The game that the ROM is, or is a hack of");
        command.add("--core", core, "A libretro core for its console (required)");
        command.add("--rom", rom, "Your own ROM (required)");
        command.add("--input", input, "A movie from power-on, or keys with one row a video frame (required)");
        command.add("--trace", trace, "Write the trace here; - is standard output (required)");
        command.add("--scenario", scenario, "Write the scenario here, and not beside the trace");
        command.add("--from", from, 0, limits::frames,
                    "The movie row, from 0, at which to begin; else where play does");
        command.add("--frames", frames, 1, limits::frames, "Stop after this many frames of the trace");
        command.add("--disassembly", disassembly, "The Sonic 2 disassembly that the scenario takes its level from");
        command.add("--level", level, "A Tiled map for the scenario's level");
        command.add("--code", codes, "A cheat code for the emulator to apply");
        command.add("--address", addresses, "CELL=ADDRESS, in hexadecimal, for what a hack has moved");
        command.add("--addresses", list_addresses, "List the cells and their addresses, and run nothing");
        command.add("--json", json, "Print the frames and their movie rows as JSON");
    }

    static Path required(const std::optional<std::string>& value, std::string_view option) {
        if (!value) throw Error(fmt::format("{} is required; see subpixel capture --help", option));
        return *value;
    }

    [[nodiscard]] Exit run() const {
        const Adapter& adapter = find_game(game);
        if (list_addresses) return print_cells(adapter);
        const Captured captured =
            capture({&adapter, required(core, "--core"), required(rom, "--rom"), required(input, "--input"),
                     required(trace, "--trace"), scenario, disassembly, level, from, frames, addresses, codes});
        print_notes(captured.notes);
        if (trace == "-" || scenario == "-") {
            print_note(fmt::format("frame 1 is row {} of the movie", captured.stretches.front().row));
        } else if (json) {
            print_result_json(captured);
        } else {
            fmt::print("Wrote {} to {}{}\n", count_of(captured.frames, "frame"), *trace,
                       captured.scenario ? ", and the start to " + captured.scenario->string() : "");
            print_stretches(captured.stretches, adapter.game->frames_per_step);
        }
        return Exit::yes;
    }

    [[nodiscard]] Exit print_cells(const Adapter& adapter) const {
        std::vector<std::vector<std::string>> rows{{"cell", "address", "size", "moves with"}};
        Json object = Json::object();
        for (const RamCell& cell : locate_cells(adapter, addresses)) {
            if (cell.address == RamCell::nowhere) continue;
            const std::string address = address_text(cell, adapter.game->console);
            rows.push_back({std::string(cell.name), address, cell.kind == RamCell::Kind::byte ? "byte" : "word",
                            std::string(cell.base)});
            object[std::string(cell.name)] = address;
        }
        json ? print_json({{"addresses", object}}) : print_table(rows);
        return Exit::yes;
    }

    void print_result_json(const Captured& captured) const {
        Json stretches = Json::array();
        for (const Stretch& stretch : captured.stretches) {
            stretches.push_back({{"frame", stretch.frame}, {"row", stretch.row}, {"frames", stretch.frames}});
        }
        print_json({{"trace", *trace},
                    {"scenario", captured.scenario ? Json(captured.scenario->string()) : Json()},
                    {"frames", captured.frames},
                    {"row", captured.stretches.front().row},
                    {"stretches", stretches}});
    }

    static void print_stretches(std::span<const Stretch> stretches, std::size_t rows_per_frame) {
        const std::size_t shown = std::min<std::size_t>(stretches.size(), 12);
        std::vector<std::vector<std::string>> rows{{"frames", "movie rows"}};
        for (const Stretch& stretch : stretches.first(shown)) {
            rows.push_back({fmt::format("{}-{}", stretch.frame, stretch.frame + stretch.frames - 1),
                            fmt::format("{}-{}", stretch.row, stretch.row + stretch.frames * rows_per_frame - 1)});
        }
        print_table(rows);
        if (shown < stretches.size()) fmt::print("and {} more, which --json lists\n", stretches.size() - shown);
        if (stretches.size() > 1) fmt::print("The rows left out are lag or a pause.\n");
    }
};

const Registration registration(160, "capture", "Record a trace from your own ROM, in a libretro core",
                                handled_by<CaptureCommand>);
}  // namespace
}  // namespace subpixel::cli
