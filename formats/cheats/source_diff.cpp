#include "source_diff.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "assembly_source.hpp"
#include "rule_bytes.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::cheats {
namespace {
constexpr std::size_t diff_context = 3;

/// What becomes of one line.
struct LineEdit {
    std::string above{};
    std::optional<std::string> instead{};
};
using LineEdits = std::map<std::size_t, LineEdit>;

std::string diff_lines(char mark, std::string_view text) {
    std::string out;
    for (const SourceLine& line : source_lines(text)) {
        out += mark + std::string(line.text);
        if (!line.text.ends_with('\n')) out += "\n\\ No newline at end of file\n";
    }
    return out;
}

std::string unified_diff(const SourceFile& file, const LineEdits& edits) {
    std::string out =
        fmt::format("--- a/{0}{1}\n+++ b/{0}{1}\n", file.name, file.name.find(' ') != std::string::npos ? "\t" : "");
    std::ptrdiff_t growth = 0;
    for (auto next = edits.begin(); next != edits.end();) {
        const std::size_t first = next->first - std::min(next->first, diff_context);
        std::size_t end = 0;
        std::size_t new_lines = 0;
        do {
            end = std::min(next->first + 1 + diff_context, file.lines.size());
        } while (++next != edits.end() && next->first <= end + diff_context);

        std::string hunk;
        for (std::size_t at = first; at < end; ++at) {
            const auto found = edits.find(at);
            const LineEdit edit = found != edits.end() ? found->second : LineEdit{};
            const std::string old_line(file.lines[at].text);
            hunk += diff_lines('+', edit.above) + diff_lines(edit.instead ? '-' : ' ', old_line) +
                    diff_lines('+', edit.instead.value_or(""));
            new_lines += source_lines(edit.above + edit.instead.value_or(old_line)).size();
        }
        out += fmt::format("@@ -{},{} +{},{} @@\n{}", first + 1, end - first,
                           static_cast<std::ptrdiff_t>(first) + 1 + growth, new_lines, hunk);
        growth += static_cast<std::ptrdiff_t>(new_lines) - static_cast<std::ptrdiff_t>(end - first);
    }
    return out;
}

std::string as_assembly_number(Value value) {
    return std::abs(value) < 10 ? std::to_string(value) : fmt::format("{}${:X}", value < 0 ? "-" : "", std::abs(value));
}

/// A statement from a table, with a tab after its mnemonic and `text` for its `@`.
std::string statement_with(std::string_view pattern, std::string_view text) {
    std::string statement;
    for (const char c : trim(pattern)) statement += c == '@' ? std::string(text) : std::string(1, c == ' ' ? '\t' : c);
    return statement;
}

std::string_view before_statement(const SourceLine& line) {
    return line.text.substr(0, static_cast<std::size_t>(line.statement.data() - line.text.data()));
}

std::string with_statement(const SourceLine& line, std::string_view statement) {
    const std::string_view before = before_statement(line);
    return fmt::format("{}{}{}", before, statement, line.text.substr(before.size() + line.statement.size()));
}

std::string_view ending_of(const SourceLine& line) { return line.text.ends_with("\r\n") ? "\r\n" : "\n"; }

/// The patch's routines, with its constants as these rules have them.
std::string assembly_for(const CodePatch& patch, const RuleSet& rules) {
    std::string assembly;
    for (const SourceLine& line : source_lines(patch.assembly)) {
        const auto constant = std::find_if(patch.constants.begin(), patch.constants.end(),
                                           [&](const PatchConstant& each) { return each.symbol == line.label; });
        const Rule* rule = constant != patch.constants.end() ? &rules.game().rule(constant->rule) : nullptr;
        const int who = patch.hooks[0].character;
        assembly += rule != nullptr && is_changed_for(who, *rule, rules)
                        ? with_statement(line, "equ\t" + as_assembly_number(value_for(who, *rule, rules)))
                        : std::string(line.text);
    }
    return assembly;
}

class SourceEditor {
public:
    SourceEditor(const RuleSet& rules, const Path& folder)
        : rules_(rules), cartridge_(*rules.game().cartridge), source_(folder, cartridge_.main_source) {}

    /// Every place of a changed rule is set, since the user's source may not have the stock value in the others.
    void set_constant(const Rule& rule, const RomSite& site) {
        const bool step_changed =
            !site.step_rule.empty() && is_changed_for(site.character, rules_.game().rule(site.step_rule), rules_);
        if (!step_changed && !is_changed_for(site.character, rule, rules_)) return;
        const SourceMatch match = source_.find(site.source);
        const Value value = stored_at(site, rule, rules_);
        if (parse_integer(match.captured) == value) return;
        for (const SourceLine& pattern : source_lines(site.source.pattern)) {
            if (pattern.text.find('@') == std::string_view::npos) continue;
            edit(match, 0).instead = with_statement(match.file->lines[match.lines[0]],
                                                    statement_with(pattern.text, as_assembly_number(value)));
        }
    }

    void add_patch(const CodePatch& patch) {
        const std::vector<const Hook*> hooks = hooks_in_use(patch, rules_);
        if (hooks.empty()) return;
        if (!patch.assembly.empty()) add_routines(patch);
        const Rule& rule = rules_.game().rule(patch.rule);
        for (const Hook* hook : hooks) {
            add_hook(*hook, fmt::format("{} = {}", rule.name, rule.domain.format(1 - rules_.game().stock(rule))));
        }
    }

    [[nodiscard]] std::string diff() const {
        std::string out;
        for (const auto& [name, file] : edits_) out += unified_diff(*file.first, file.second);
        return out;
    }

private:
    LineEdit& edit(const SourceMatch& match, std::size_t nth) {
        auto& [file, edits] = edits_[match.file->name];
        file = match.file;
        return edits[match.lines[nth]];
    }

    /// The statement takes the place of the first line, and any label on the others stays.
    void add_hook(const Hook& hook, std::string_view setting) {
        const SourceMatch match = source_.find(hook.source);
        for (std::size_t i = 0; i < match.lines.size(); ++i) {
            const SourceLine& line = match.file->lines[match.lines[i]];
            std::string& instead = edit(match, i).instead.emplace();
            if (i == 0) {
                const std::string statement = statement_with(hook.statement, match.captured);
                instead = fmt::format("{}{}{}; Subpixel: {}{}", before_statement(line), statement,
                                      statement.empty() ? "" : "\t", setting, ending_of(line));
            } else if (!line.label.empty()) {
                instead = fmt::format("{}{}", trim(before_statement(line)), ending_of(line));
            }
        }
    }

    void add_routines(const CodePatch& patch) {
        const std::string assembly = "\teven\n" + assembly_for(patch, rules_) + "\n";
        SourceMatch place = source_.find_label(cartridge_.routines_label);
        const std::vector<SourceLine>& lines = place.file->lines;
        // The comment above the label stays with it.
        while (place.lines[0] > 0 && lines[place.lines[0] - 1].text.starts_with(';')) --place.lines[0];
        for (const SourceLine& line : source_lines(assembly)) {
            if (source_.has_label(line.label)) {
                const SourceMatch used = source_.find_label(line.label);
                throw Error(fmt::format(
                    "{}:{}: this disassembly already has {}, so it seems to have our {}; change it there, or take it "
                    "out first",
                    used.file->name, used.lines[0] + 1, line.label, patch.rule));
            }
            edit(place, 0).above +=
                fmt::format("{}{}", line.text.substr(0, line.text.size() - 1), ending_of(lines[place.lines[0]]));
        }
    }

    const RuleSet& rules_;
    const Cartridge& cartridge_;
    AssemblySource source_;
    std::map<std::string, std::pair<const SourceFile*, LineEdits>> edits_;  ///< By the file's name.
};
}  // namespace

std::string source_diff(const RuleSet& rules, const Path& folder) {
    SourceEditor editor(rules, folder);
    for (const CodePatch& patch : rules.game().cartridge->patches) editor.add_patch(patch);
    for (const Rule& rule : rules.game().rules) {
        for (const RomSite& site : rule.sites) editor.set_constant(rule, site);
    }
    return editor.diff();
}
}  // namespace subpixel::cheats
