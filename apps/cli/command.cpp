#include "command.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <map>
#include <sstream>

#include "long_job.hpp"
#include "output.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/outputs.hpp"

namespace subpixel::cli {
namespace {
struct Entry {
    const char* name;
    const char* help;
    void (*declare)(Command&);
};

std::multimap<int, Entry>& registry() {
    static std::multimap<int, Entry> entries;
    return entries;
}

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

Exit parse_and_run(const std::vector<std::string>& arguments, Lists lists) {
    CLI::App app("Classic game mechanics, exact to the frame and subpixel.", "subpixel");
    app.set_version_flag("--version", "subpixel " SUBPIXEL_VERSION);
    app.require_subcommand(0, 1);
    app.footer("Exit status: 0 for yes, 1 for a well-formed no, 2 for bad input.");
    std::function<Exit()> chosen;
    Command top(app, chosen);
    for (const auto& [position, entry] : registry()) {
        Command command = top.subcommand(entry.name, entry.help);
        entry.declare(command);
    }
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
    if (chosen) return chosen();
    std::fputs(app.help().c_str(), stderr);
    return Exit::bad_input;
}
}  // namespace

Command Command::subcommand(const std::string& name, const std::string& help) {
    return {*app_->add_subcommand(name, help), *chosen_};
}

void Command::add(const std::string& name, std::string& value, const std::string& help) {
    app_->add_option(name, value, help)->required(is_positional(name));
}

void Command::add(const std::string& name, std::optional<std::string>& value, const std::string& help) {
    app_->add_option_function<std::string>(
        name, [&value](const std::string& text) { value = text; }, help);
}

void Command::add(const std::string& name, std::vector<std::string>& values, const std::string& help) {
    app_->add_option(name, values, help);
}

void Command::add(const std::string& name, std::optional<std::int64_t>& value, std::int64_t min, std::int64_t max,
                  const std::string& help) {
    const auto read = [=, &value](const std::string& text) {
        value = parse_integer(text);
        if (value && min <= *value && *value <= max) return;
        throw Error(fmt::format("{} is {}; use a whole number from {} to {}", name, in_quotes(text), min, max));
    };
    app_->add_option_function<std::string>(name, read, help)->type_name("N");
}

void Command::add(const std::string& name, std::optional<double>& value, double min, double max,
                  const std::string& help) {
    const auto read = [=, &value](const std::string& text) {
        value = parse_decimal(text);
        if (value && min <= *value && *value <= max) return;
        throw Error(fmt::format("{} is {}; use a number from {} to {}", name, in_quotes(text), min, max));
    };
    app_->add_option_function<std::string>(name, read, help)->type_name("NUMBER");
}

void Command::add(const std::string& name, bool& flag, const std::string& help) { app_->add_flag(name, flag, help); }

void Command::add(const std::string& name, Path& path, const std::string& help) {
    const auto read = [&path](const std::string& text) { path = text; };
    app_->add_option_function<std::string>(name, read, help)->required(is_positional(name))->type_name("PATH");
}

void Command::add(const std::string& name, std::optional<Path>& path, const std::string& help) {
    const auto read = [&path](const std::string& text) { path = text; };
    app_->add_option_function<std::string>(name, read, help)->type_name("PATH");
}

void Command::add(const std::string& name, std::vector<Path>& paths, const std::string& help) {
    const auto read = [&paths](const std::vector<std::string>& texts) { paths.assign(texts.begin(), texts.end()); };
    app_->add_option_function<std::vector<std::string>>(name, read, help)->type_name("PATH");
}

void Command::add_output(const std::string& name, std::optional<Path>& path, const std::string& help) {
    add(name, path, help);
    mark_as_output();
}

void Command::add_output(const std::string& name, Path& path, const std::string& help) {
    add(name, path, help);
    mark_as_output();
}

void Command::mark_as_output() {
    CLI::Option* option = app_->get_options().back();
    option->each([app = app_, option](const std::string& path) {
        const CLI::Option* json = app->get_option_no_throw("--json");
        if (json == nullptr || json->empty() || !is_standard_output(path)) return;
        throw Error(fmt::format("--json and {} would both write to standard output; give {} a file", option->get_name(),
                                option->get_name()));
    });
}

void Command::add_force(bool& force) {
    add("--force", force, "Replace existing files of any kind, but no ROM or input");
}

void Command::require(const std::string& name) { app_->get_option(name)->required(); }

void Command::on_chosen(std::function<Exit()> action) {
    app_->callback([chosen = chosen_, action = std::move(action)] {
        if (!*chosen) *chosen = action;  // A subcommand's callback runs before its parent's.
    });
}

Registration::Registration(int position, const char* name, const char* help, void (*declare)(Command&)) {
    registry().emplace(position, Entry{name, help, declare});
}

Exit run_command_line(const std::vector<std::string>& arguments) {
    try {
        const Exit exit = parse_and_run(arguments, Lists::greedy);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw Error("cannot write to standard output");
        return exit;
    } catch (const Cancelled&) {
        end_as_interrupted();
    } catch (const std::exception& error) {
        print_error(error.what());
    }
    return Exit::bad_input;
}
}  // namespace subpixel::cli
