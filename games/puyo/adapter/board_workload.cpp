#include "subpixel/core/error.hpp"
#include "subpixel/puyo/board_reader.hpp"
#include "subpixel/puyo/chain.hpp"

namespace subpixel::puyo {
namespace {
class Boards final : public Workload {
public:
    explicit Boards(const Path& table) {
        if (!BoardReader(table).read(boards_, boards_.max_size()))
            throw Error(table.string() + " has no boards to time");
        for (Board& board : boards_) settle(board);
        results_ = boards_;
        chains_.resize(boards_.size());
    }

    [[nodiscard]] std::string_view item() const override { return "board"; }
    [[nodiscard]] std::size_t items() const override { return boards_.size(); }

    void play() override {
        results_ = boards_;
        resolve(results_, chains_);
    }

    void play_singly() override {
        for (std::size_t i = 0; i < boards_.size(); ++i) chains_[i] = resolve(results_[i] = boards_[i]);
    }

    /// FNV-1a over each result as text, so that it does not depend on how a board is laid out in memory.
    [[nodiscard]] std::uint64_t signature() const override {
        std::uint64_t hash = 0xCBF29CE484222325;
        for (std::size_t i = 0; i < results_.size(); ++i) {
            for (const char letter :
                 std::to_string(chains_[i].links) + ',' + std::to_string(chains_[i].score) + to_string(results_[i])) {
                hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
            }
        }
        return hash;
    }

private:
    std::vector<Board> boards_;
    std::vector<Board> results_;
    std::vector<Chain> chains_;
};
}  // namespace

std::unique_ptr<Workload> board_workload(const Path& table) { return std::make_unique<Boards>(table); }
}  // namespace subpixel::puyo
