#include "assembly_source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::cheats {
namespace {
constexpr std::string_view source_blanks = " \t\r\n";

SourceLine parse_source_line(std::string_view text) {
    std::string_view code = text.substr(0, text.find(';'));
    const std::size_t start = std::min(code.find_first_not_of(source_blanks), code.size());
    const std::size_t end = std::min(code.find_first_of(": \t\r\n", start), code.size());
    // A label is in the first column, or else has a colon.
    const bool has_colon = code.substr(end).starts_with(':');
    if (start > 0 && !has_colon) return {text, {}, trim(code)};
    return {text, code.substr(start, end - start), trim(code.substr(end + (has_colon ? 1 : 0)))};
}

/// Not one of AS's nameless or local labels: `+`, `-`, `/`, `.name` and `$$name`.
bool is_global(std::string_view label) {
    return !label.empty() && std::string_view("+-/.$").find(label[0]) == std::string_view::npos;
}

struct Instruction {
    std::string mnemonic;
    std::string operands;
};

/// Without the spelling that varies: blanks, a mnemonic's case, and the brackets and size of `(Label).l`.
Instruction instruction_of(std::string_view statement) {
    const std::size_t end = std::min(statement.find_first_of(source_blanks), statement.size());
    Instruction plain{lower_case(statement.substr(0, end)), {}};
    for (const char c : statement.substr(end)) {
        if (c != ' ' && c != '\t') plain.operands += c;
    }
    for (const std::string_view size : {").l", ").w"}) {
        for (std::size_t at = 0; (at = plain.operands.find(size)) != std::string::npos;) {
            const std::size_t open = plain.operands.rfind('(', at);
            plain.operands.erase(at, size.size());
            if (open != std::string::npos) plain.operands.erase(open, 1);
        }
    }
    return plain;
}

/// What the pattern's wildcard stands for in `statement`, if that matches. A pattern has at most one.
std::optional<std::string> match_statement(std::string_view pattern, std::string_view statement) {
    const auto spelt = [](std::string_view text) {
        const Instruction plain = instruction_of(text);
        return plain.operands.empty() ? plain.mnemonic : plain.mnemonic + " " + plain.operands;
    };
    const std::string wanted = spelt(pattern);
    const std::string found = spelt(statement);
    const std::size_t wild = wanted.find_first_of("*@");
    if (wild == std::string::npos) return wanted == found ? std::optional<std::string>("") : std::nullopt;
    if (found.size() < wanted.size() || !found.starts_with(wanted.substr(0, wild)) ||
        !found.ends_with(wanted.substr(wild + 1)))
        return {};
    return found.substr(wild, found.size() - wanted.size() + 1);
}

bool is_conditional_assembly(std::string_view mnemonic) {
    return mnemonic == "if" || mnemonic == "else" || mnemonic == "elseif" || mnemonic == "endif";
}

bool runs_on_after(std::string_view mnemonic) {
    return mnemonic != "rts" && !mnemonic.starts_with("jmp") && !mnemonic.starts_with("bra") &&
           !mnemonic.starts_with("dc.");
}

/// The lines that have the statements of a routine: from its label, through each next label that it runs or branches
/// into. So labels that a hack has added do not end it, and what comes after it does not matter.
std::vector<std::size_t> routine_at(const SourceFile& file, std::size_t first) {
    std::vector<std::size_t> statements;
    std::set<std::string, std::less<>> branched_to;
    bool runs_on = true;
    for (std::size_t at = first; at < file.lines.size(); ++at) {
        const SourceLine& line = file.lines[at];
        if (is_global(line.label)) {
            if (!runs_on && !branched_to.contains(line.label)) break;
            runs_on = true;
        }
        const Instruction instruction = instruction_of(line.statement);
        if (line.statement.empty() || is_conditional_assembly(instruction.mnemonic)) continue;
        statements.push_back(at);
        runs_on = runs_on_after(instruction.mnemonic);
        if (instruction.mnemonic.starts_with('b')) branched_to.insert(instruction.operands);
    }
    return statements;
}

std::optional<SourceMatch> match_statements(std::span<const SourceLine> patterns, const SourceFile& file,
                                            std::span<const std::size_t> statements) {
    if (statements.size() < patterns.size()) return {};
    SourceMatch match{&file, {statements.begin(), statements.begin() + static_cast<std::ptrdiff_t>(patterns.size())}};
    for (std::size_t i = 0; i < patterns.size(); ++i) {
        const std::string_view pattern = trim(patterns[i].text);
        const std::optional<std::string> captured = match_statement(pattern, file.lines[statements[i]].statement);
        if (!captured) return {};
        if (pattern.find('@') != std::string_view::npos) match = {&file, {statements[i]}, *captured};
    }
    return match;
}
}  // namespace

std::vector<SourceLine> source_lines(std::string_view text) {
    std::vector<SourceLine> lines;
    while (!text.empty()) {
        lines.push_back(parse_source_line(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1)));
        text.remove_prefix(lines.back().text.size());
    }
    return lines;
}

AssemblySource::AssemblySource(const Path& folder, std::string_view top_file) : folder_(folder) {
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(folder / top_file, unknown))
        throw Error(fmt::format("{}: there is no {} here; give the folder that has it", folder.string(), top_file));
    // By its real name, since a link can give one file endless others.
    const auto identity = [&](const Path& name) { return std::filesystem::weakly_canonical(folder / name, unknown); };
    std::set<Path> seen{identity(top_file)};
    for (std::vector<Path> waiting{top_file}; !waiting.empty();) {
        const Path name = waiting.back();
        waiting.pop_back();
        for (const SourceLine& line : read(name).lines) {
            const std::optional<Path> included = included_by(line.statement, name);
            if (included && seen.insert(identity(*included)).second) waiting.push_back(*included);
        }
    }
}

const SourceFile& AssemblySource::read(const Path& name) {
    files_.push_back({name.generic_string(), read_bytes(folder_ / name), {}});
    SourceFile& file = files_.back();
    file.lines = source_lines(file.bytes);
    for (std::size_t at = 0; at < file.lines.size(); ++at) {
        if (is_global(file.lines[at].label)) labels_.emplace(file.lines[at].label, std::pair(&file, at));
    }
    return file;
}

/// Files that the build has yet to make, and those outside the folder, cannot be part of a diff of it.
std::optional<Path> AssemblySource::included_by(std::string_view statement, const Path& includer) const {
    constexpr std::string_view directive = "include";
    if (lower_case(statement.substr(0, statement.find_first_of(source_blanks))) != directive) return {};
    std::string_view named = trim(statement.substr(directive.size()));
    if (named.size() > 1 && named.starts_with('"')) named = named.substr(1, named.size() - 2);
    if (named.find('\0') != std::string_view::npos) return {};  // The system would read only the name's beginning.
    for (const Path& from : {includer, includer.filename()}) {
        const Path name = beside(from, named).lexically_normal();
        std::error_code unknown;
        if (name.is_relative() && !name.generic_string().starts_with("..") &&
            std::filesystem::is_regular_file(folder_ / name, unknown))
            return name;
    }
    return {};
}

SourceMatch AssemblySource::find_label(std::string_view label) const {
    const std::size_t count = labels_.count(label);
    if (count != 1) {
        throw Error(fmt::format("{} {} {}, and the change goes by that label; {}", (folder_ / files_[0].name).string(),
                                count == 0 ? "has no label" : "has more than one label", label,
                                count == 0 ? "give the routine that name again" : "keep the one that is assembled"));
    }
    const auto [file, line] = labels_.find(label)->second;
    return {file, {line}};
}

SourceMatch AssemblySource::find(const SourcePlace& place) const {
    const SourceMatch label = find_label(place.label);
    const std::vector<std::size_t> statements = routine_at(*label.file, label.lines[0]);
    const std::vector<SourceLine> patterns = source_lines(place.pattern);
    std::vector<SourceMatch> matches;
    for (std::size_t first = 0; first < statements.size(); ++first) {
        if (auto match = match_statements(patterns, *label.file, std::span(statements).subspan(first)))
            matches.push_back(std::move(*match));
    }
    if (matches.size() == static_cast<std::size_t>(place.of)) return matches[place.nth];
    std::string shown;
    for (const char c : place.pattern) shown += c == '\n' ? " / " : c == '@' || c == '*' ? "..." : std::string(1, c);
    throw Error(fmt::format(
        "{}:{}: {} has {} of `{}`, and the stock game has {}, so we cannot tell what to change; make this change by "
        "hand, from a diff of the stock disassembly",
        (folder_ / label.file->name).string(), label.lines[0] + 1, place.label, matches.size(), shown, place.of));
}
}  // namespace subpixel::cheats
