#include "help.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace subpixel::cli {
namespace {
using commands::CommandInfo;
using commands::Option;

constexpr std::size_t page_width = 79;

/// `text` in lines that fit the page, all but the first indented. The first is taken to begin at `indent` too.
std::string wrapped(std::string_view text, std::size_t indent = 0) {
    std::string lines;
    while (indent + text.size() > page_width) {
        const std::size_t end = text.rfind(' ', page_width - indent);
        if (end == text.npos) break;
        lines += fmt::format("{}\n{:{}}", text.substr(0, end), "", indent);
        text.remove_prefix(end + 1);
    }
    return fmt::format("{}{}\n", lines, text);
}

/// One row of a list, whose meanings begin in `column`.
std::string entry(std::string_view term, std::string_view meaning, std::size_t column) {
    const std::string start = fmt::format("  {}  ", term);
    if (start.size() > column) return fmt::format("  {}\n{:{}}{}", term, "", column, wrapped(meaning, column));
    return fmt::format("{:{}}{}", start, column, wrapped(meaning, column));
}

std::string commands_in(const CommandInfo* group) {
    std::string text = "\nCommands:\n";
    for (const CommandInfo* info : commands::all_commands()) {
        if (info->group == group) text += entry(info->name, info->help, 11);
    }
    return text;
}

/// As in `--goal CONDITION...`.
std::string typed_form(const Option& option) {
    return fmt::format("{}{}{}{}", option.name, option.value_name.empty() ? "" : " ", option.value_name,
                       option.is_list ? "..." : "");
}

std::string usage_and_options(const CommandInfo& info, std::string_view words) {
    constexpr std::size_t column = 24;
    const std::unique_ptr<commands::Command> command = info.make();
    commands::Options options;
    command->declare(options);
    std::string usage = fmt::format("Usage: subpixel {}", words);
    std::string arguments = "\nArguments:\n";
    std::string named = "\nOptions:\n";
    for (const Option& option : options.all()) {
        const std::string form = typed_form(option);
        if (option.is_positional() && !option.is_required) usage += " [" + form + "]";
        if (option.is_required) usage += " " + form;
        (option.is_positional() ? arguments : named) += entry(form, option.help, column);
    }
    return "\n" + usage + " [OPTIONS]\n" + arguments + named + entry("--json", options.json_help, column);
}
}  // namespace

std::string program_help() {
    return "Classic game mechanics, exact to the frame and subpixel.\n\nUsage: subpixel COMMAND [OPTIONS]\n" +
           commands_in(nullptr) + R"(
Words:
  scenario   A .toml file that names a game, a level and the start
  keys       Typed input: "R*30 RA*4 .*20" holds Right for 30 frames, then
             Right and A for 4, and then nothing for 20
  trace      A .csv file with the input and the game's state on each frame
  field      One value of that state, such as x or ground_speed
  rule       A constant or a switch of the game, such as gravity
  movie      An emulator's recording of input, with a row for each video frame

`subpixel COMMAND --help` explains a command, with an example, and
`subpixel --version` prints the version. The exit status is 0 for yes, 1 for no
(a mismatch, or no solution) and 2 for bad input.
)";
}

std::string command_help(const CommandInfo& info) {
    std::string text = wrapped(fmt::format("{}. {}", info.help, info.about));
    if (info.make == nullptr) {
        text += fmt::format("\nUsage: subpixel {} COMMAND [OPTIONS]\n{}", info.name, commands_in(&info));
    } else {
        const std::string group = info.group != nullptr ? fmt::format("{} ", info.group->name) : "";
        text += usage_and_options(info, group + std::string(info.name));
    }
    return text + fmt::format("\nExample:\n  subpixel {}\n", info.example);
}
}  // namespace subpixel::cli
