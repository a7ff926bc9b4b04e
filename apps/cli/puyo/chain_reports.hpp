#pragma once
#include <string>
#include <vector>

#include "output.hpp"
#include "subpixel/puyo/panels.hpp"

// What `chain` says about one board, for people and as JSON.
namespace subpixel::cli {
struct ReportStyle {
    bool json = false;
    puyo::Rules rules;
};

/// A headline and boards to go under it.
struct Illustration {
    std::string title;
    std::vector<puyo::Panel> panels;
};

// Each prints its report and returns what a plot would show.
Illustration report_chain(puyo::Board board, const ReportStyle& style);
Illustration report_plan(const puyo::Position& position, const puyo::Plan& plan, const ReportStyle& style);
Illustration report_finesse(const puyo::Board& board, puyo::Pair pair, const ReportStyle& style);
}  // namespace subpixel::cli
