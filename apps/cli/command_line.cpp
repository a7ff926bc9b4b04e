#include "command_line.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <list>
#include <sstream>

#include "console.hpp"
#include "help.hpp"
#include "invocation.hpp"
#include "output.hpp"
#include "signals.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

// CLI11 takes ten seconds to compile, so only this file sees it.
namespace subpixel::cli {
namespace {
bool is_positional(const std::string& name) { return !name.starts_with('-'); }

/// CLI11 only says that an argument was not expected; this adds what was.
void explain_extras(const CLI::App& app) {
    for (const CLI::App* chosen : app.get_subcommands()) explain_extras(*chosen);
    if (app.remaining().empty()) return;
    const std::string extra = app.remaining().front();
    std::vector<std::string> names;
    if (is_positional(extra)) {
        for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
        if (names.empty()) {
            throw Error(
                fmt::format("{} was not expected; put quotes around a value that has spaces, and see `{} --help`",
                            in_quotes(extra), app.get_name()));
        }
        if (std::error_code missing; app.get_parent() == nullptr && std::filesystem::is_regular_file(extra, missing))
            throw Error(fmt::format("{} is a file; put a command before it, such as run", in_quotes(extra)));
    } else {
        for (const CLI::Option* option : app.get_options()) {
            if (option->nonpositional()) names.push_back(option->get_name());
        }
    }
    const std::vector<std::string_view> known(names.begin(), names.end());
    throw Error(unknown_name(is_positional(extra) ? "command" : "option", extra, known));
}

/// Whether `--set` and its like take every value that follows, or one each time.
enum class Lists : std::uint8_t { greedy, one_value };

void take_one_value_each(CLI::App& app) {
    for (CLI::App* command : app.get_subcommands({})) take_one_value_each(*command);
    for (CLI::Option* option : app.get_options()) {
        if (option->nonpositional()) option->allow_extra_args(false);
    }
}

void add_option(CLI::App& app, const commands::Option& option, Invocation& invocation) {
    using Kind = commands::Option::Kind;
    const auto take = [&](const std::string& text) { invocation.take(option, text); };
    if (option.kind == Kind::flag) {
        app.add_flag_callback(option.name, [take] { take(""); });
        return;
    }
    const auto take_each = [take](const std::vector<std::string>& texts) {
        std::for_each(texts.begin(), texts.end(), take);
    };
    CLI::Option* added = option.is_list ? app.add_option_function<std::vector<std::string>>(option.name, take_each)
                                        : app.add_option_function<std::string>(option.name, take);
    added->required(option.is_required)->type_name(option.value_name);
}

void set_help(CLI::App& app, const std::function<std::string()>& text) {
    app.formatter_fn([text](auto&&... /*unused*/) { return text(); });
}

/// Adds every command to `app`. Parsing then sets `chosen` to one of those that are returned.
std::list<Invocation> add_commands(CLI::App& app, Invocation*& chosen) {
    std::list<Invocation> invocations;
    for (const commands::CommandInfo* info : commands::all_commands()) {
        CLI::App& parent = info->group != nullptr ? *app.get_subcommand(std::string(info->group->name)) : app;
        CLI::App& command = *parent.add_subcommand(std::string(info->name));
        set_help(command, [info] { return command_help(*info); });
        if (info->make == nullptr) continue;
        Invocation& invocation = invocations.emplace_back(*info);
        for (const commands::Option& option : invocation.options().all()) add_option(command, option, invocation);
        command.add_flag("--json", invocation.json);
        command.callback([&chosen, &invocation] { chosen = &invocation; });
    }
    return invocations;
}

Exit parse_and_run(const std::vector<std::string>& arguments, Lists lists) {
    CLI::App app("", "subpixel");
    set_help(app, program_help);
    app.set_version_flag("--version", "subpixel " SUBPIXEL_VERSION);
    app.require_subcommand(0, 1);
    Invocation* chosen = nullptr;
    const std::list<Invocation> invocations = add_commands(app, chosen);
    if (lists == Lists::one_value) take_one_value_each(app);
    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::Success& request) {
        std::ostringstream help;
        app.exit(request, help);
        print_text(help.str());
        return Exit::yes;
    } catch (const CLI::ParseError& error) {
        // In `run --set gravity=40 level.toml --json`, the list has swallowed the file.
        const bool lacks_argument = dynamic_cast<const CLI::RequiredError*>(&error) != nullptr;
        if (lacks_argument && lists == Lists::greedy) return parse_and_run(arguments, Lists::one_value);
        explain_extras(app);
        throw Error(fmt::format("{}; see --help", error.what()));
    }
    if (chosen != nullptr) return chosen->run();
    print_aside(app.help());
    return Exit::bad_input;
}
}  // namespace

int run_command_line(const std::vector<std::string>& arguments) {
    use_plain_output();
    handle_signals();
    try {
        const Exit exit = parse_and_run(arguments, Lists::greedy);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw Error("cannot write to standard output");
        return static_cast<int>(exit);
    } catch (const Cancelled&) {
        end_as_interrupted();
    } catch (const std::exception& error) {
        print_error(error.what());
    }
    return static_cast<int>(Exit::bad_input);
}
}  // namespace subpixel::cli
