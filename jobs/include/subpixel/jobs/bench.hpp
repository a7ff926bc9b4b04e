#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "subpixel/adapter/workload.hpp"
#include "subpixel/core/control.hpp"
#include "subpixel/formats/json.hpp"
#include "subpixel/jobs/scenario.hpp"

namespace subpixel {
struct BenchRequest {
    std::vector<Path> paths{};  ///< Cases, folders of them, or one table that a game can time, such as of boards.
    Overrides overrides{};
    std::optional<std::int64_t> repeat{};  ///< Full passes; 20 by default.
    bool single = false;                   ///< Make a call for each item.
};

struct BenchResult {
    std::string item;
    std::size_t items = 0;  ///< In one pass.
    std::int64_t repeat = 0;
    double ns_per_item = 0;  ///< Of processor time.
    std::uint64_t signature = 0;
};

/// Times the mechanics in memory, on one thread.
BenchResult bench(const BenchRequest& request, const Control& control = {});

Json to_json(const BenchResult& result);
std::string to_text(const BenchResult& result);

/// The inputs of recorded cases. Their signature covers every column of every frame.
class Recordings final : public Workload {
public:
    /// The cases that `find_cases` gives. Throws Error if none can run.
    explicit Recordings(std::span<const Path> paths, const Overrides& overrides = {}, const Control& control = {});

    [[nodiscard]] std::string_view item() const override { return "frame"; }
    [[nodiscard]] std::size_t items() const override { return frames_; }
    void play() override;
    void play_singly() override;
    [[nodiscard]] std::uint64_t signature() const override;

private:
    struct Case {
        std::shared_ptr<const Engine> engine;
        std::vector<Input> inputs;
        Snapshot start;
    };

    std::vector<Case> cases_;
    Snapshot state_;
    std::size_t frames_ = 0;
};
}  // namespace subpixel
