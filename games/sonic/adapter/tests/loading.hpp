#pragma once
#include "subpixel/core/keys.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/jobs/scenario.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel::sonic {
using testing::contains;
using testing::error_of;

/// For tests that write a level and a scenario, and play them.
class LevelTest : public ::testing::Test {
protected:
    Scenario load(const std::string& toml) { return subpixel::load_scenario(scratch.write("case.toml", toml)); }

    static Value after(const Scenario& scenario, std::string_view keys, std::string_view field) {
        return scenario.game().field(field).access.get(final_state(*scenario.engine, parse_keys(keys)).data());
    }

    testing::Scratch scratch;
};
}  // namespace subpixel::sonic
