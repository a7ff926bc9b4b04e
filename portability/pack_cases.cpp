// pack_cases OUTPUT [DISASSEMBLY]: writes recordings in reference/ as the arrays that the C interface takes, for
// play_cases to read with no parser. The file is a list of parts, each a 32-bit size and its bytes. Cases that have
// objects, or a world for which C has no arrays, are checked on other platforms by the command line's `verify`.
#include <cinttypes>
#include <map>

#include "subpixel/core/replay.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/csv.hpp"
#include "subpixel/formats/outputs.hpp"
#include "subpixel/formats/trace.hpp"
#include "subpixel/jobs/cases.hpp"
#include "subpixel/ninja_gaiden/ninja_gaiden.hpp"
#include "subpixel/puyo/match.hpp"
#include "subpixel/sonic/games.hpp"
#include "subpixel/subpixel.h"
#include "subpixel/tmnt/tmnt.hpp"

namespace subpixel {
namespace {
class Packer {
public:
    explicit Packer(const Path& path) : file_(outputs_.add(path, FileKind::other)) {}

    void add_case(const Scenario& scenario, std::span<const Input> inputs) {
        const Engine& engine = *scenario.engine;
        const std::string_view name = engine.game().name;
        if (std::count(sonic::games().begin(), sonic::games().end(), &engine.game()) != 0) {
            add_sonic(engine, *static_cast<const sonic::World*>(engine.world()));
        } else if (name == "tmnt") {
            add_rules("tmnt", engine);
            add_items(static_cast<const tmnt::Room*>(engine.world())->solid);
        } else if (name == "ninja-gaiden") {
            add_rules(name, engine);
            add_items(static_cast<const ninja_gaiden::Room*>(engine.world())->cells);
        } else if (name == "puyo-tsu") {
            add_puyo(engine, scenario.document);
        } else {
            ++left_out_;
            return;
        }
        add_items(engine.start());
        std::vector<subpixel_input> pads;
        for (const Input input : inputs) pads.push_back(input.pads[0].bits | input.pads[1].bits << SUBPIXEL_PLAYER_2);
        add_items(pads);
        signature_.add(engine, inputs);
        // The signature so far lets play_cases name the first case that differs.
        add_text(scenario.path.string());
        add_number(static_cast<Value>(signature_.value()));
        frames_ += inputs.size();
    }

    void add_chains(const Path& path) {
        CsvReader table(path, std::array<std::string_view, 1>{"board"});
        std::vector<puyo::Board> boards;
        std::vector<subpixel_puyo_chain> chains;
        const auto cell = [&](const char* name) { return table.cells()[table.column(name).value()]; };
        const auto number = [&](const char* name) {
            return static_cast<std::int32_t>(parse_integer(cell(name)).value());
        };
        while (table.next_row()) {
            boards.push_back(puyo::parse_board(cell("board")));
            chains.push_back({number("chains"), number("score")});
        }
        add_text("chains");
        add_items(boards);
        add_items(chains);
    }

    void finish() {
        add_text("end");
        outputs_.commit();
        std::fprintf(stderr, "%zu cases are left to `subpixel verify`.\n", left_out_);
        std::printf("%zu frames, signature %016" PRIx64 "\n", frames_, signature_.value());
    }

private:
    template <class Items>
    void add_items(const Items& items) {
        const auto size = static_cast<std::uint32_t>(std::span(items).size_bytes());
        file_.write({reinterpret_cast<const char*>(&size), sizeof size});
        file_.write({reinterpret_cast<const char*>(items.data()), size});
    }

    void add_text(std::string_view text) { add_items(std::string(text) + '\0'); }
    void add_number(Value number) { add_items(std::array{number}); }

    void add_rules(std::string_view kind, const Engine& engine) {
        std::string settings;
        for (const Rule* rule : engine.rules().changed()) {
            settings += std::string(rule->name) + "=" + rule->domain.format(engine.rules().get(*rule)) + " ";
        }
        add_text(kind);
        add_text(settings);
    }

    void add_sonic(const Engine& engine, const sonic::World& world) {
        const auto [place, is_new] = terrains_.emplace(world.terrain, terrains_.size());
        if (is_new) add_terrain(*world.terrain);
        add_rules("sonic", engine);
        add_text(engine.game().name);
        add_number(place->second);
        add_items(std::array{subpixel_sonic_bounds{world.left, world.right, world.top, world.bottom,
                                                   world.water_y.has_value(), world.water_y.value_or(0),
                                                   world.boss_lock, world.scroll_x}});
    }

    void add_terrain(const sonic::Terrain& terrain) {
        add_text("terrain");
        for (const int number : {terrain.columns(), terrain.rows(), int{terrain.repeats()}}) add_number(number);
        std::vector<sonic::Shape> shapes;
        for (const sonic::Tile& tile : terrain.tiles()) shapes.push_back(tile.shape());
        add_items(shapes);
        for (const bool path_b : {false, true}) {
            for (const sonic::Solid solid : {sonic::Solid::top, sonic::Solid::sides}) add_layer(terrain, path_b, solid);
        }
        std::vector<subpixel_sonic_swapper> swappers;
        for (const sonic::Swapper& s : terrain.swappers()) {
            swappers.push_back({s.x, s.y, s.radius, s.horizontal, s.b_before, s.b_after, s.grounded_only});
        }
        add_items(swappers);
        std::vector<subpixel_sonic_spring> springs;
        for (const sonic::Spring& s : terrain.springs()) {
            springs.push_back({s.x, s.y, static_cast<std::uint8_t>(s.aim), s.red});
        }
        add_items(springs);
    }

    void add_layer(const sonic::Terrain& terrain, bool path_b, sonic::Solid solid) {
        std::vector<sonic::Cell> cells;
        for (int row = 0; row < terrain.rows(); ++row) {
            for (int column = 0; column < terrain.columns(); ++column) {
                const auto tile =
                    static_cast<std::uint16_t>(terrain.cell(column, row).tile(sonic::Terrain::plane(path_b, solid)));
                cells.push_back({tile, tile != 0 ? solid : sonic::Solid::none});
            }
        }
        add_items(cells);
    }

    /// Only what is dealt during the match is needed, since the start holds the rest.
    void add_puyo(const Engine& engine, const Node& scenario) {
        add_rules("puyo", engine);
        add_number(scenario.value_or("seed", range(0, UINT32_MAX), puyo::power_on_seed));
        add_number(engine.players());
        for (int player = 1; player <= engine.players(); ++player) {
            const Node& side = scenario.at("p" + std::to_string(player), "[p1]");
            add_number(side.value_or("level", range(0, puyo::level_count - 1), puyo::default_level));
            std::vector<puyo::Pair> pairs;
            for (const Node& pair : list_in(side, "pairs")) pairs.push_back(puyo::parse_pair(pair.text()));
            add_items(pairs);
            std::vector<std::uint8_t> columns;
            for (const Node& order : list_in(side, "garbage_orders")) {
                for (const Node& column : order.items()) columns.push_back(static_cast<std::uint8_t>(column.number()));
            }
            add_items(columns);
        }
    }

    static std::span<const Node> list_in(const Node& table, std::string_view key) {
        const Node* list = table.find(key);
        return list != nullptr ? list->items() : std::span<const Node>{};
    }

    Outputs outputs_{true};
    OutputFile& file_;
    Signature signature_;
    std::size_t frames_ = 0;
    std::size_t left_out_ = 0;
    std::map<std::shared_ptr<const sonic::Terrain>, Value> terrains_;
};

void pack(const Path& output, const Overrides& overrides) {
    Packer packer(output);
    LevelCache cache;
    for (const Path& path : find_cases(std::array{Path("reference")})) {
        try {
            packer.add_case(load_case(path, overrides, cache), read_trace_inputs(trace_beside(path)));
        } catch (const Unavailable&) {
            continue;  // It needs a disassembly, as `subpixel verify` will have said.
        }
    }
    packer.add_chains("reference/puyo-chains.csv");
    packer.finish();
}
}  // namespace
}  // namespace subpixel

int main(int argc, char** argv) try {
    if (argc < 2) throw subpixel::Error("usage: pack_cases OUTPUT [DISASSEMBLY]");
    subpixel::pack(argv[1], {.disassembly = argc > 2 ? std::optional<subpixel::Path>(argv[2]) : std::nullopt});
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "pack_cases: %s\n", error.what());
    return 2;
}
