#pragma once
#include "subpixel/analysis/solve.hpp"
#include "subpixel/formats/json.hpp"
#include "subpixel/jobs/export.hpp"
#include "subpixel/jobs/input_request.hpp"
#include "subpixel/jobs/sliced_job.hpp"

namespace subpixel {
/// Conditions as a user types them.
struct ObjectiveRequest {
    std::vector<std::string> goals{};
    std::vector<std::string> avoid{};

    /// The names of the fields that they read, for `with_fields`.
    [[nodiscard]] std::vector<std::string> fields() const;
    [[nodiscard]] Objective read(const GameInfo& game) const;
};

/// `solve` or, with `apart`, `hunt`.
struct SearchRequest {
    ObjectiveRequest objective{};
    std::vector<std::string> allow{};    ///< Shunned fields that may be true.
    std::optional<std::string> apart{};  ///< `FIELD=N`: how far the two games must differ.
    std::vector<std::string> against{};  ///< `RULE=VALUE`: the second game's changes.

    InputRequest input{};         ///< A run to continue.
    std::vector<Input> inputs{};  ///< The same from memory.
    /// The frames of that run to keep; by default, all. If the rest reaches the goal, it is the route to beat.
    std::optional<std::int64_t> at{};
    Snapshot start{};  ///< A state to begin in, in place of the scenario's start. No trace or plot can then be made.

    std::optional<std::string> buttons{};  ///< Letters.
    bool opposites = false;
    std::optional<std::int64_t> max_frames{};  ///< Counting those that are kept.
    std::optional<double> time_limit{};        ///< By default 10 seconds, or none if `max_states` is given.
    std::optional<std::int64_t> max_states{};
    std::size_t memory = SearchOptions().memory;
    std::optional<std::int64_t> threads{};

    std::optional<Path> output{};  ///< A key file.
    ExportRequest exports{};
    bool force = false;  ///< See Outputs.
};

/// What a search did not try, and so what its proofs do not cover.
struct SearchScope {
    std::optional<Pad> buttons{};  ///< If they are fewer than the game reads.
    bool without_opposites = false;
    bool without_player_2 = false;
    std::optional<std::size_t> max_frames{};
    std::size_t kept = 0;                ///< Frames of the given run.
    std::vector<std::string> avoid{};    ///< The user's conditions.
    std::vector<std::string> shunned{};  ///< The fields that were kept false.
    std::size_t objects_left_out = 0;
};

/// Its inputs begin with those that were kept, and all its frames are counted with them.
struct SearchResult : Solution {
    const GameInfo* game = nullptr;
    SearchScope scope{};
    std::string difference{};             ///< Of a hunt: how the two games end, in a sentence.
    std::vector<std::string> cautions{};  ///< See `route_cautions`.
};

class SearchJob : public SlicedJob<SearchResult> {
public:
    /// It has no cautions, and its route has not been tidied.
    [[nodiscard]] virtual SearchResult so_far() const = 0;
};

/// The job keeps `control` for its notes. Throws Error for a request that cannot be met.
std::unique_ptr<SearchJob> start_search(const Scenario& scenario, const SearchRequest& request,
                                        const Control& control = {});

/// The length of the route, or that there is none, how sure that is, and within what.
std::string verdict(const SearchResult& result);
Json to_json(const SearchResult& result);
std::string to_text(const SearchResult& result);
}  // namespace subpixel
