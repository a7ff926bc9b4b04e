#pragma once
#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <random>
#include <sstream>

#include "subpixel/core/keys.hpp"
#include "subpixel/puyo/match.hpp"
#include "subpixel/puyo/placement.hpp"

namespace subpixel::puyo {
inline void PrintTo(const Board& board, std::ostream* out) { *out << to_string(board); }

inline std::size_t index_of(Placement placement) {
    return std::find(all_placements.begin(), all_placements.end(), placement) - all_placements.begin();
}

/// The rows of one of our reference tables, without its header.
inline std::vector<std::vector<std::string>> rows_of(const std::string& name) {
    std::ifstream file("reference/" + name);
    std::vector<std::vector<std::string>> rows;
    std::string line;
    std::getline(file, line);
    while (std::getline(file, line)) {
        std::istringstream cells(line);
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, ',');) rows.back().push_back(cell);
    }
    return rows;
}

/// Columns of `lowest` to 13 puyos of one to five colours, with some garbage and some puyos in the ghost row.
inline Board random_board(std::mt19937& random, int lowest = 0) {
    const unsigned colours = 1 + random() % 5;
    const bool has_garbage = random() % 2 == 0;
    const auto any_cell = [&] {
        if (has_garbage && random() % 6 == 0) return Cell::garbage;
        return static_cast<Cell>(static_cast<unsigned>(Cell::purple) - random() % colours);
    };
    Board board;
    for (int x = 0; x < board_width; ++x) {
        const int height = lowest + static_cast<int>(random() % (board_height - lowest));
        for (int y = board_height - height; y < board_height; ++y) board.set(x, y, any_cell());
        if (random() % 8 == 0) board.set(x, ghost_row, any_cell());
    }
    return board;
}

/// Garbage in columns of these heights.
inline Board towers(std::array<int, board_width> heights) {
    Board board;
    for (int x = 0; x < board_width; ++x) {
        for (int y = board_height - heights[x]; y < board_height; ++y) board.set(x, y, Cell::garbage);
    }
    return board;
}

inline RuleSet rules_with(std::initializer_list<std::string_view> settings) {
    RuleSet rules(*games().front());
    for (const std::string_view setting : settings) rules.assign(setting);
    return rules;
}

/// A match in progress.
struct Play {
    std::shared_ptr<const Engine> engine;
    State state;

    explicit Play(Match match, std::initializer_list<std::string_view> settings = {})
        : engine(make_engine(rules_with(settings), std::move(match))) {
        std::memcpy(&state, engine->start().data(), sizeof state);
    }

    [[nodiscard]] Player& player(int index = 0) { return state.players[index]; }
    Events press(std::string_view keys) { return engine->run(&state, parse_keys(keys), nullptr, nullptr); }

    /// Holds `input` until `is_done`, and returns how many frames that took.
    template <class IsDone>
    int until(IsDone is_done, Input input = {}) {
        int frames = 0;
        for (; !is_done() && frames < 5000; ++frames) engine->step(&state, input);
        return frames;
    }
    int until(Phase phase, Input input = {}) {
        return until([&] { return player().phase == phase; }, input);
    }
};
}  // namespace subpixel::puyo
