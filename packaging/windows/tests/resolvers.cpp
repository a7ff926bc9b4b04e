// Resolves the boards on standard input with each instruction set that the processor has, and prints the scores.
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#include "subpixel/puyo/resolver.hpp"

int main() {
    using namespace subpixel::puyo;
    std::vector<Board> given;
    for (std::string line; std::cin >> line;) given.push_back(parse_board(line));
    for (const Resolver& resolver : resolvers()) {
        std::vector<Board> boards = given;
        std::vector<Chain> chains(boards.size());
        resolver.resolve_batch(boards, chains);
        std::int64_t together = 0;
        std::int64_t singly = 0;
        for (const Chain chain : chains) together += chain.score;
        for (Board board : given) singly += resolver.resolve(board).score;
        std::cout << resolver.name << ' ' << together << ' ' << singly << '\n';
    }
}
