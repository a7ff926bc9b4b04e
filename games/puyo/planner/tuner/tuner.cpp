// Tunes the chain builder's weights by an evolution strategy, and prints them as builder/weights.cpp holds them.
//
//     subpixel_puyo_tuner SEED GENERATIONS
//
// A whole game is too slow and too noisy to learn from. So a set of weights is scored by one narrow beam through a
// queue that it knows, which takes under a millisecond and is the very search that a move repeats for each guess.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>

#include "subpixel/puyo/builder_solo.hpp"
#include "subpixel/puyo/builder_weights.hpp"

namespace {
using namespace subpixel::puyo;

/// Where tuning starts, rounded from shorter runs, and how far each weight might be out.
constexpr Weights first_guess{
    {500, 50, -50, 180, -100, 40, 0, -30, 30},
    {45, 35, 0, 10, 5, -45, -15, -250, 0, 120, -25, 0, -60, -105, 0, -130, -30, -170},
    {15, 90, 10, -20, 0, 110, -85, 0, -5},
};
// Garbage never falls here, and a count of puyos only repeats `wasted`, so those weights stay as they are.
constexpr Weights doubt{
    {120, 20, 100, 35, 60, 45, 40, 30, 35},
    {30, 30, 18, 20, 12, 45, 25, 0, 0, 20, 20, 10, 12, 20, 8, 60, 40, 100},
    {25, 25, 12, 15, 10, 35, 20, 0, 20},
};

constexpr int trials_per_generation = 400;
/// A beam that collapses says little about the weights, so a difference counts for no more points than this.
constexpr double most_gain = 25'000;
constexpr double rate = 4e-4;
constexpr int beam_width = 4, beam_depth = 42;
/// Games are reported on seeds below this, and tuned on the others.
constexpr std::uint32_t first_tuning_seed = 1U << 31;

using Point = std::vector<double>;

template <class Table, class Visit>
void for_each_row(Table& weights, Visit visit) {
    visit(weights.terms);
    visit(weights.board);
    visit(weights.rest);
}

Point to_point(const Weights& weights) {
    Point point;
    for_each_row(weights, [&](const auto& row) { point.insert(point.end(), row.begin(), row.end()); });
    return point;
}

Weights to_weights(const Point& point) {
    Weights weights{};
    auto next = point.begin();
    for_each_row(weights, [&](auto& row) {
        for (std::int16_t& weight : row) weight = static_cast<std::int16_t>(std::lround(*next++));
    });
    return weights;
}

Point moved(Point point, const Point& direction, double distance) {
    for (std::size_t i = 0; i < point.size(); ++i) point[i] += direction[i] * distance;
    return point;
}

double points_of(const Point& point, std::span<const Pair> pairs) {
    const Weights weights = to_weights(point);
    const BuildSettings settings{
        .width = beam_width, .depth = beam_depth, .moves_left = beam_depth, .weights = &weights};
    return advise({}, pairs, settings).candidates.front().best.score;
}

/// Tries random changes and their opposites on the same pairs, and moves towards those that did better.
Point improved(const Point& point, std::mt19937& random) {
    Point next = point;
    double total = 0;
    for (int trial = 0; trial < trials_per_generation; ++trial) {
        Point change = to_point(doubt);
        for (double& part : change) part *= random() % 2 == 0 ? 0.5 : -0.5;
        const std::vector<Pair> pairs = solo_pairs(static_cast<std::uint32_t>(random()) | first_tuning_seed);
        const double with = points_of(moved(point, change, 1), pairs);
        const double against = points_of(moved(point, change, -1), pairs);
        next = moved(next, change, rate * std::clamp(with - against, -most_gain, most_gain) / trials_per_generation);
        total += with + against;
    }
    std::fprintf(stderr, "%.0f points\n", total / (2 * trials_per_generation));
    return next;
}
}  // namespace

int main(int count, char** arguments) {
    const int generations = count == 3 ? std::atoi(arguments[2]) : 0;
    if (generations < 1) {
        std::fputs("usage: subpixel_puyo_tuner SEED GENERATIONS\n", stderr);
        return EXIT_FAILURE;
    }
    std::mt19937 random(std::atoi(arguments[1]));
    Point point = to_point(first_guess);
    // Each generation is noisy, so the answer is the mean of the later half.
    Point mean(point.size());
    const int averaged = (generations + 1) / 2;
    for (int generation = 0; generation < generations; ++generation) {
        point = improved(point, random);
        if (generation >= generations - averaged) mean = moved(mean, point, 1.0 / averaged);
    }
    const Weights tuned = to_weights(mean);
    for_each_row(tuned, [](const auto& row) {
        for (std::size_t i = 0; i < row.size(); ++i) std::printf("%s%d", i == 0 ? "    {" : ", ", row[i]);
        std::puts("},");
    });
}
