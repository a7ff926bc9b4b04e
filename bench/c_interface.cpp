// What the C interface adds to each way of stepping. Each job runs through C++ and through C, on the same input.
#include <benchmark/benchmark.h>

#include <algorithm>

#include "subpixel/formats/csv.hpp"
#include "subpixel/mechanics/mechanics.hpp"
#include "subpixel/puyo/chain.hpp"
#include "subpixel/subpixel.h"
#include "support.hpp"

namespace subpixel {
namespace {
constexpr std::size_t count = 1024;

/// One game, both as an engine and as handles, with `count` states and as many inputs.
struct Twins {
    std::shared_ptr<const Engine> engine;
    Snapshot start, state, states;
    subpixel_game* game = nullptr;
    subpixel_batch* batch = nullptr;
    std::vector<Input> inputs = random_inputs(count);
    std::vector<subpixel_input> c_inputs;
    std::vector<Events> events{count};
    std::vector<subpixel_events> c_events = std::vector<subpixel_events>(count);

    explicit Twins(const char* name) : engine(make_sandbox(RuleSet(game_named(name)))), start(engine->start()) {
        for (const Input input : inputs) {
            c_inputs.push_back(input.pads[0].bits);
            states.insert(states.end(), start.begin(), start.end());
        }
        subpixel_create(name, nullptr, &game);
        subpixel_batch_create(game, count, &batch);
    }
    Twins(const Twins&) = delete;
    Twins& operator=(const Twins&) = delete;
    ~Twins() {
        subpixel_batch_destroy(batch);
        subpixel_destroy(game);
    }
};

void step_in_cpp(Twins& twins) {
    twins.state = twins.start;
    for (std::size_t i = 0; i < count; ++i) twins.events[i] = twins.engine->step(twins.state.data(), twins.inputs[i]);
}

void step_in_c(Twins& twins) {
    subpixel_reset(twins.game);
    for (std::size_t i = 0; i < count; ++i) subpixel_step(twins.game, twins.c_inputs[i], &twins.c_events[i]);
}

void run_in_cpp(Twins& twins) {
    twins.state = twins.start;
    twins.engine->run(twins.state.data(), twins.inputs, nullptr, twins.events.data());
}

void run_in_c(Twins& twins) {
    subpixel_reset(twins.game);
    subpixel_run(twins.game, twins.c_inputs.data(), count, twins.c_events.data());
}

// The inputs move along by one state each time, so that every state plays through all of them.
void batch_in_cpp(Twins& twins) {
    std::rotate(twins.inputs.begin(), twins.inputs.begin() + 1, twins.inputs.end());
    twins.engine->step_each(twins.states.data(), twins.inputs, twins.events.data());
}

void batch_in_c(Twins& twins) {
    std::rotate(twins.c_inputs.begin(), twins.c_inputs.begin() + 1, twins.c_inputs.end());
    subpixel_batch_step(twins.batch, twins.c_inputs.data(), count, twins.c_events.data());
}

void interface(benchmark::State& timer, const char* name, void (*job)(Twins&)) {
    Twins twins(name);
    time_items(timer, [&] {
        job(twins);
        return count;
    });
}

/// A batch is never reset, so both twins must take the same number of steps to do the same work.
[[maybe_unused]] const bool registered = [] {
    constexpr std::array<std::pair<const char*, void (*)(Twins&)>, 6> jobs{{{"step/c++", step_in_cpp},
                                                                            {"step/c", step_in_c},
                                                                            {"run/c++", run_in_cpp},
                                                                            {"run/c", run_in_c},
                                                                            {"batch/c++", batch_in_cpp},
                                                                            {"batch/c", batch_in_c}}};
    for (const char* game : {"sonic2", "mania", "tmnt", "puyo-tsu"}) {
        for (const auto& [name, job] : jobs) {
            const std::string title = std::string("interface/") + game + "/" + name;
            benchmark::RegisterBenchmark(title.c_str(), interface, game, job)->Iterations(2000);
        }
    }
    return true;
}();

void interface_call(benchmark::State& timer, void (*call)(subpixel_game*)) {
    const Twins twins("sonic2");
    while (timer.KeepRunning()) call(twins.game);
}

void get_by_name(subpixel_game* game) {
    std::int64_t value = 0;
    subpixel_get(game, "ground_speed", &value);
}

void get_by_index(subpixel_game* game) {
    std::int64_t value = 0;
    subpixel_get_at(game, 0, &value);
}

void save_and_restore(subpixel_game* game) {
    std::array<char, 256> bytes;
    std::size_t size = 0;
    subpixel_save(game, bytes.data(), bytes.size(), &size);
    subpixel_restore(game, bytes.data(), size);
}

void land(subpixel_game* game) { subpixel_sonic_land(game, 300, nullptr); }

BENCHMARK_CAPTURE(interface_call, get_by_name, get_by_name);
BENCHMARK_CAPTURE(interface_call, get_by_index, get_by_index);
BENCHMARK_CAPTURE(interface_call, save_and_restore, save_and_restore);
BENCHMARK_CAPTURE(interface_call, land, land);

/// C checks each board, which C++ leaves to its caller.
void interface_boards(benchmark::State& timer, bool through_c) {
    CsvReader table("reference/puyo-chains.csv", std::array<std::string_view, 1>{"board"});
    std::vector<puyo::Board> recorded;
    while (table.next_row()) recorded.push_back(puyo::parse_board(table.cells().front()));
    std::vector<puyo::Board> boards;
    std::vector<puyo::Chain> chains(recorded.size());
    time_items(timer, [&] {
        boards = recorded;
        if (through_c) {
            subpixel_puyo_resolve_batch(reinterpret_cast<subpixel_puyo_board*>(boards.data()), boards.size(),
                                        reinterpret_cast<subpixel_puyo_chain*>(chains.data()));
        } else {
            resolve(boards, chains);
        }
        return boards.size();
    });
}
BENCHMARK_CAPTURE(interface_boards, c++, false);
BENCHMARK_CAPTURE(interface_boards, c, true);
}  // namespace
}  // namespace subpixel
