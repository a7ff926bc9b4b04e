#pragma once
#include <string>

#include "subpixel/core/rule_set.hpp"
#include "subpixel/formats/files.hpp"

namespace subpixel::cheats {
/// The unified diff that gives a disassembly these rules, which its cartridge must be able to have.
std::string source_diff(const RuleSet& rules, const Path& folder);
}  // namespace subpixel::cheats
