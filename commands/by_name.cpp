#include "subpixel/commands/by_name.hpp"

#include <fmt/core.h>

#include "job_list.hpp"
#include "json_options.hpp"
#include "shared_options.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::commands {
namespace {
void check_complete(std::string_view job, const Options& options, const std::set<const Option*>& given, bool has_game) {
    bool takes_game = false;
    for (const Option& option : options.all()) {
        const bool is_the_game = has_game && option.is_subject;
        takes_game = takes_game || is_the_game;
        if (is_the_game && given.contains(&option))
            throw Error(fmt::format("{} was given both a game and the option {}; give one", job, option.key()));
    }
    if (has_game && !takes_game) throw Error(fmt::format("{} does not work on a running game; leave it out", job));
    for (const Option& option : options.all()) {
        if (option.is_required && !given.contains(&option) && !(has_game && option.is_subject))
            throw Error(fmt::format("{} needs the option {} ({})", job, option.key(), option.help));
    }
}

std::unique_ptr<Command> command_named(std::string_view name) {
    if (name == "jobs") return make_job_list();
    std::vector<std::string_view> known;
    for (const CommandInfo* info : all_commands()) {
        if (info->make == nullptr) continue;
        if (info->name == name) return info->make();
        known.push_back(info->name);
    }
    throw Error(unknown_name("job", name, known));
}
}  // namespace

std::unique_ptr<Job> start_job(std::string_view name, std::string_view options_json, const Caller& caller) {
    const std::unique_ptr<Command> command = command_named(name);
    Options options;
    command->declare(options);
    check_complete(name, options, read_options(name, options, options_json), caller.game.has_value());
    return command->start(caller);
}

Overrides overrides_from_json(std::string_view options_json) {
    Overrides overrides;
    Options options;
    add_override_options(options, overrides);
    add_map_options(options, overrides);
    options.add("--fields", overrides.fields, "Fields that the state must have");
    read_options("load", options, options_json);
    return overrides;
}
}  // namespace subpixel::commands
