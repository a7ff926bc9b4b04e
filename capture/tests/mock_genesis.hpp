// Writes the "ROM" of the mock core: our recordings, put into RAM as the Sonic games lay it out.
#pragma once
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <sstream>

#include "subpixel/testing/support.hpp"

namespace subpixel::testing {
using nlohmann::json;
using State = std::map<std::string, int>;

inline std::string byte_at(int address, int value) {
    return std::to_string(address) + " " + std::to_string(value & 255) + " ";
}
inline std::string word_at(int address, int value) {
    return byte_at(address, value >> 8) + byte_at(address + 1, value);
}

inline const std::string waiting = byte_at(0xF62A, 8);
inline const std::string busy = byte_at(0xF62A, 0);

/// The further columns of Sonic 2's whole acts.
inline std::string store_act(State s) {
    const int powers = s["shield"] | (s["invincible"] > 0 ? 2 : 0) | (s["speed_shoes"] > 0 ? 4 : 0);
    std::string writes = word_at(0xFE20, s["rings"]) + byte_at(0xB024, 2 + 2 * s["hurt"] + 4 * s["dead"]) +
                         word_at(0xB030, s["invulnerable"]) + byte_at(0xB02B, powers) +
                         word_at(0xB032, s["invincible"]) + word_at(0xB034, s["speed_shoes"]) +
                         byte_at(0xB028, s["air"]) + word_at(0xEE00, s["camera_x"]) + word_at(0xEE04, s["camera_y"]);
    if (!s.contains("tails_x")) return writes;
    return writes + word_at(0xB048, s["tails_x"]) + byte_at(0xB04A, s["tails_x_sub"]) + word_at(0xB04C, s["tails_y"]) +
           byte_at(0xB04E, s["tails_y_sub"]) + word_at(0xB050, s["tails_x_vel"]) + word_at(0xB052, s["tails_y_vel"]) +
           word_at(0xB054, s["tails_ground_speed"]) + byte_at(0xB066, s["tails_angle"]) +
           byte_at(0xB062, s["tails_airborne"] << 1 | s["tails_rolling"] << 2);
}

/// Addresses are written out again here, so that a slip in the product's table cannot pass. 0 is a cell that is
/// lacking.
struct Layout {
    int object, routine, x, y, x_vel, status, angle, move_lock, jumping, spindash, path, camera;

    [[nodiscard]] std::string store(State s) const {
        const int flags = s["facing_left"] | s["airborne"] << 1 | s["rolling"] << 2 | s["roll_jumping"] << 4 |
                          s["pushing"] << 5 | s["underwater"] << 6 | s["on_object"] << 3;
        std::string writes = word_at(x, s["x"]) + byte_at(x + 2, s["x_sub"]) + word_at(y, s["y"]) +
                             byte_at(y + 2, s["y_sub"]) + word_at(x_vel, s["x_vel"]) + word_at(x_vel + 2, s["y_vel"]) +
                             word_at(x_vel + 4, s["ground_speed"]) + byte_at(status, flags) +
                             byte_at(angle, s["angle"]) + word_at(move_lock, s["move_lock"]) +
                             byte_at(jumping, s["jumping"]);
        if (spindash != 0) {
            writes += byte_at(spindash, s["spindash"]) + word_at(spindash + 1, s["spindash_charge"]) +
                      byte_at(path, s["path"] != 0 ? 0x0E : 0x0C);
        }
        if (s.contains("ability")) writes += byte_at(0xB02F, s["ability"]) + byte_at(0xB025, s["ability_timer"]);
        return s.contains("rings") ? writes + store_act(s) : writes;
    }
};

inline const std::map<std::string, Layout> layouts{
    {"sonic1", {0xD000, 0xD024, 0xD008, 0xD00C, 0xD010, 0xD022, 0xD026, 0xD03E, 0xD03C, 0, 0, 0xF728}},
    {"sonic2", {0xB000, 0xB024, 0xB008, 0xB00C, 0xB010, 0xB022, 0xB026, 0xB02E, 0xB03C, 0xB039, 0xB03E, 0xEEC8}},
    {"sonic3k", {0, 0xB005, 0xB010, 0xB014, 0xB018, 0xB02A, 0xB026, 0xB032, 0xB040, 0xB03D, 0xB046, 0xEE14}},
};

inline std::vector<std::string> cells_of(std::string line) {
    std::replace(line.begin(), line.end(), ',', ' ');
    std::istringstream words(line);
    return {std::istream_iterator<std::string>(words), {}};
}

class MockGenesis : public ::testing::Test {
protected:
    void add_row(const std::string& writes, const std::string& input = ".") {
        script += writes + "\n";
        keys += input + "\n";
    }

    /// Three rows of menus, and one on which a level of 4096 x 512 stands ready. The next, row 4, can be played.
    void open_level(const std::string& name, const std::string& more = "") {
        game = name;
        const Layout& at = layouts.at(game);
        for (const int tick : {1, 2, 3}) add_row(word_at(0xFE04, tick), "S");
        add_row(byte_at(0xF600, 0x0C) + byte_at(at.object, 1) + byte_at(at.routine, 2) + waiting +
                word_at(at.camera + 2, 4096 - 320) + word_at(at.camera + 6, 512 - 224) +
                at.store({{"x", 200}, {"y", 364}}) + more);
    }

    std::string tick() { return word_at(0xFE04, ++clock); }
    void step(int x, const std::string& input = ".") { add_row(tick() + waiting + word_at(0xB008, x), input); }

    /// Plays a recording, in which every `lag_every` frames one takes two rows.
    void play(const std::string& recording, int lag_every = 1'000'000) {
        std::istringstream lines(contents_of(recording));
        std::string line;
        std::getline(lines, line);
        const std::vector<std::string> names = cells_of(line);
        while (std::getline(lines, line)) {
            const std::vector<std::string> cells = cells_of(line);
            State state;
            for (std::size_t i = 2; i < names.size(); ++i) state[names[i]] = std::stoi(cells[i]);
            for (int lag = 0; lag < state["lag"]; ++lag) add_row("", "UB");
            const std::string result = layouts.at(game).store(state) + waiting;
            if (std::stoi(cells[0]) % lag_every != 0) {
                add_row(tick() + result, cells[1]);
            } else {
                add_row(tick() + busy + word_at(layouts.at(game).x, 12345), cells[1]);
                add_row(result, "UB");
            }
        }
    }

    Outcome capture(std::vector<std::string> more = {}) {
        std::map<std::string, std::string> defaults{{"--core", SUBPIXEL_MOCK_CORE},
                                                    {"--rom", scratch.write("game.bin", script)},
                                                    {"--input", scratch.write("in.keys", keys)},
                                                    {"--trace", trace}};
        for (const std::string& argument : more) defaults.erase(argument);
        for (const auto& [option, value] : defaults) more.insert(more.end(), {option, value});
        more.insert(more.begin(), {"capture", game});
        return run_subpixel(more);
    }

    void expect_refusal(const std::vector<std::string>& arguments, std::string_view cause) {
        const Outcome outcome = capture(arguments);
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_TRUE(contains(outcome.err, cause));
        EXPECT_EQ(outcome.out, "");
        EXPECT_FALSE(std::filesystem::exists(trace) || std::filesystem::exists(scenario)) << cause;
    }

    Scratch scratch;
    std::string trace = scratch / "out.csv";
    std::string scenario = scratch / "out.toml";
    std::string game, script, keys;
    int clock = 3;
};
}  // namespace subpixel::testing
