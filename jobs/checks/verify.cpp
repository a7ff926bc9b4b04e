#include "subpixel/jobs/verify.hpp"

#include <fmt/core.h>

#include <cmath>
#include <set>

#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
void add_case(VerifyResult& result, const Verification& verification) {
    ++result.cases;
    result.frames += verification.frames;
    result.exact_frames += verification.exact_frames;
    if (!verification.mismatches.empty()) ++result.failed;
    result.mismatches.insert(result.mismatches.end(), verification.mismatches.begin(), verification.mismatches.end());
}

void add_error(VerifyResult& result, const Path& scenario, std::string_view message) {
    ++result.cases;
    ++result.failed;
    const bool names_case = message.starts_with(Path(scenario).replace_extension().string());
    result.errors.push_back(names_case ? std::string(message) : fmt::format("{}: {}", scenario.string(), message));
}

std::string mismatch_line(const Mismatch& mismatch) {
    std::string line =
        fmt::format("{}: frame {}: {} is {} in the recording but {} here", mismatch.trace.string(), mismatch.frame,
                    mismatch.field, mismatch.recorded, mismatch.computed.empty() ? "absent" : mismatch.computed);
    if (!mismatch.events.empty()) line += " (" + join(mismatch.events) + ")";
    if (mismatch.object) line += ", near " + *mismatch.object;
    if (mismatch.repeats > 0) line += fmt::format(", and differs until frame {}", mismatch.frame + mismatch.repeats);
    return line + '\n';
}

/// Rounded down, so that only a perfect run reads 100%.
std::string share_line(const Verification& verification) {
    const double share = static_cast<double>(verification.exact_frames) / static_cast<double>(verification.frames);
    return fmt::format("{} of {} frames matched: {:.1f}%\n", verification.exact_frames, verification.frames,
                       std::floor(share * 1000) / 10);
}
}  // namespace

VerifyResult verify(const VerifyRequest& request, const Control& control) {
    const std::vector<Path> cases = find_cases(request.paths);
    const OnMismatch policy = request.resync ? OnMismatch::resync : OnMismatch::stop;
    VerifyResult result;
    result.resync = request.resync;
    LevelCache cache;
    std::string first_skipped;
    std::set<std::string> noted;
    for (std::size_t done = 0; done < cases.size(); ++done) {
        const Path& path = cases[done];
        control.progress({path.string(), static_cast<double>(done) / static_cast<double>(cases.size())});
        control.throw_if_cancelled();
        try {
            const Scenario scenario = load_case(path, request.overrides, cache);
            const Verification verification = verify_trace(scenario, trace_beside(path), policy, control);
            // What a case leaves out is of interest where it may explain a mismatch.
            const bool wanted = result.cases == 0 || !verification.mismatches.empty();
            for (const std::string& note : scenario.notes) {
                if (wanted && noted.insert(note).second) control.note(note);
            }
            add_case(result, verification);
        } catch (const Unavailable& reason) {
            if (result.skipped++ == 0) first_skipped = reason.what();
        } catch (const Error& error) {
            add_error(result, path, error.what());
        }
    }
    if (result.skipped > 0)
        control.note(fmt::format("skipped {}, such as {}", count_of(result.skipped, "case"), first_skipped));
    if (result.cases == 0) result.errors.emplace_back("every case was skipped, so nothing was verified");
    return result;
}

Json to_json(const VerifyResult& result) {
    Json mismatches = Json::array();
    for (const Mismatch& mismatch : result.mismatches) {
        mismatches.push_back({{"trace", mismatch.trace.string()},
                              {"frame", mismatch.frame},
                              {"field", mismatch.field},
                              {"recorded", mismatch.recorded},
                              {"computed", mismatch.computed},
                              {"events", mismatch.events},
                              {"object", mismatch.object},
                              {"repeats", mismatch.repeats}});
    }
    return {{"cases", result.cases},   {"frames", result.frames},   {"exact_frames", result.exact_frames},
            {"failed", result.failed}, {"skipped", result.skipped}, {"mismatches", mismatches},
            {"errors", result.errors}};
}

std::string to_text(const VerifyResult& result) {
    if (result.frames == 0) return "";
    std::string text;
    for (const Mismatch& mismatch : result.mismatches) text += mismatch_line(mismatch);
    text += fmt::format("{}, {}: {}{}\n", count_of(result.cases, "case"), count_of(result.frames, "frame"),
                        result.failed == 0 ? "all exact" : fmt::format("{} failed", result.failed),
                        result.skipped == 0 ? "" : fmt::format("; {} skipped", result.skipped));
    return result.resync ? text + share_line(result) : text;
}
}  // namespace subpixel
