#pragma once
#include <cctype>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string_view>

#include "subpixel/core/replay.hpp"
#include "subpixel/jobs/scenario.hpp"

// A target may only succeed or throw Error. It runs in a folder of its own, which fuzz/run stocks with levels.
namespace subpixel::fuzz {
inline std::string_view as_view(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// Cuts off the first line, with which a seed says what the rest is.
inline std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

template <class Work>
bool accepts(Work work) {
    try {
        work();
        return true;
    } catch (const Error&) {
        return false;
    }
}

inline void require(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "not true: %s\n", what);
    std::abort();
}

inline Path saved(const Path& path, std::string_view bytes) {
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path());
    std::filesystem::remove(path);  // Some file systems flush a file to the disk when it is overwritten.
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

/// Whether a document could name a file outside the target's folder: by a slash that starts a path or follows dots, or
/// by an escape that could stand for one.
inline bool may_leave_folder(std::string_view text) {
    for (std::size_t at = 1; (at = text.find('/', at)) != std::string_view::npos; ++at) {
        const bool in_tag = text[at - 1] == '<' || text.substr(at).starts_with("/>");
        if (!in_tag && std::isalnum(static_cast<unsigned char>(text[at - 1])) == 0) return true;
    }
    return text.find('\\') != std::string_view::npos || text.find("&#") != std::string_view::npos;
}

/// Whatever loads must be safe to play.
inline void play_a_little(const Scenario& scenario) {
    using namespace button;
    std::vector<Input> inputs;
    for (const Pad pad : {right, right | a, down, down | b, left, left | a, Pad{}, up | a})
        inputs.insert(inputs.end(), 12, {pad, pad});
    require(scenario.engine->is_valid(final_state(*scenario.engine, inputs).data()), "play keeps the state valid");
}
}  // namespace subpixel::fuzz
