#pragma once
#include <optional>
#include <string>
#include <vector>

#include "subpixel/core/control.hpp"
#include "subpixel/formats/json.hpp"
#include "subpixel/jobs/cases.hpp"

namespace subpixel {
/// The first cell of a frame that differs from the recording.
struct Mismatch {
    std::string field;
    std::string recorded;
    std::string computed;
    Path trace{};
    std::size_t frame = 0;
    std::vector<std::string_view> events{};  ///< What our model raised on that frame.
    std::optional<std::string> object{};     ///< See Stage::nearest_object.
    /// The frames straight after it that differ in the same field, as when he stands on an object that we lack.
    std::size_t repeats = 0;
};

struct Verification {
    std::size_t frames = 0;        ///< Rows compared.
    std::size_t exact_frames = 0;  ///< Those of them that matched.
    std::vector<Mismatch> mismatches{};
};

/// After a mismatch: stop, or take the recorded row as the state and go on.
enum class OnMismatch : std::uint8_t { stop, resync };

/// Replays a trace's own input and compares every cell. Throws Error if the trace holds no state.
Verification verify_trace(const Scenario& scenario, const Path& trace, OnMismatch policy = OnMismatch::stop,
                          const Control& control = {});

struct VerifyRequest {
    std::vector<Path> paths{};  ///< Cases, or folders to search for them.
    Overrides overrides{};
    bool resync = false;
};

struct VerifyResult : Verification {
    bool resync = false;
    std::size_t cases = 0;    ///< All but those that were skipped.
    std::size_t failed = 0;   ///< Those with a mismatch or an error.
    std::size_t skipped = 0;  ///< They need something that only the user can supply.
    /// Why a case could not be checked, or why nothing was. With any, the request counts as bad input.
    std::vector<std::string> errors{};

    [[nodiscard]] bool passed() const { return failed == 0 && errors.empty(); }
};

/// Checks every case, even if some cannot be loaded.
VerifyResult verify(const VerifyRequest& request, const Control& control = {});

Json to_json(const VerifyResult& result);
std::string to_text(const VerifyResult& result);
}  // namespace subpixel
