#include "subpixel/commands/by_name.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "shared_options.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::commands {
namespace {
using Given = nlohmann::ordered_json;

constexpr std::array<std::string_view, 5> kind_names{"flag", "text", "path", "integer", "number"};
constexpr std::array<std::string_view, 5> kind_phrases{"true or false", "text", "a path", "a whole number", "a number"};

bool fits(const Option& option, const Given& value) {
    switch (option.kind) {
        case Option::Kind::flag:
            return value.is_boolean();
        case Option::Kind::integer:
        case Option::Kind::number:
            return value.is_number();
        default:
            return value.is_string();
    }
}

/// A single value as it would be typed.
std::string as_typed(const Option& option, const Given& value) {
    std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    if (text.find('\0') != std::string::npos) throw Error(option.key() + " has a NUL character in it; remove that");
    return text;
}

[[noreturn]] void refuse_type(const Option& option, const Given& value) {
    const std::string_view others = option.takes_pairs ? ", a list of such, or names with a value each"
                                    : option.is_list   ? ", or a list of such"
                                                       : "";
    throw Error(fmt::format(
        "{} must be {}{}; this is {}", option.key(), kind_phrases.at(static_cast<std::size_t>(option.kind)), others,
        value.is_structured() ? fmt::format("an {}", value.type_name()) : value.dump().substr(0, 40)));
}

void give_one(const Option& option, const Given& value) {
    if (!fits(option, value)) refuse_type(option, value);
    if (value != false) option.take(as_typed(option, value));
}

void give(const Option& option, const Given& value) {
    if (option.is_list && value.is_array()) {
        for (const Given& item : value) give_one(option, item);
    } else if (option.takes_pairs && value.is_object()) {
        for (const auto& pair : value.items()) {
            if (pair.value().is_structured() || pair.value().is_null()) refuse_type(option, pair.value());
            option.take(as_typed(option, pair.key()) + "=" + as_typed(option, pair.value()));
        }
    } else {
        give_one(option, value);
    }
}

Given parse_options(std::string_view json) {
    // Options have no depth, and an ordered object copies its members recursively as it grows.
    const auto shallow = [](int depth, Given::parse_event_t /*event*/, Given& /*value*/) {
        if (depth > 3) throw Error("the options are nested too deeply; each is a value, or a list or object of values");
        return true;
    };
    Given given = Given::parse(trim(json).empty() ? "{}" : json, shallow, false);
    if (!given.is_object()) throw Error(R"(the options must be a JSON object, such as {"goal": "x >= 150"})");
    return given;
}

/// Gives the options their values, and returns those that got any.
std::set<const Option*> read_options(std::string_view job, const Options& options, std::string_view json) {
    std::vector<std::string> keys;
    keys.reserve(options.all().size());
    for (const Option& option : options.all()) keys.push_back(option.key());
    const Given given = parse_options(json);
    std::set<const Option*> read;
    for (const auto& member : given.items()) {
        const auto key = std::find(keys.begin(), keys.end(), plain_name(member.key()));
        if (key == keys.end()) {
            const std::vector<std::string_view> known(keys.begin(), keys.end());
            throw Error(unknown_name(fmt::format("{} option", job), member.key(), known));
        }
        const Option& option = options.all()[static_cast<std::size_t>(key - keys.begin())];
        if (member.value().is_null()) continue;
        give(option, member.value());
        if (!member.value().empty()) read.insert(&option);
    }
    return read;
}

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

Json describe(const CommandInfo& info) {
    const std::unique_ptr<Command> command = info.make();
    Options options;
    command->declare(options);
    Json job{{"name", info.name},
             {"help", info.help},
             {"about", info.about},
             {"example", info.example},
             {"options", Json::array()}};
    for (const Option& option : options.all()) {
        job["options"].push_back({{"name", option.key()},
                                  {"help", option.help},
                                  {"kind", kind_names.at(static_cast<std::size_t>(option.kind))},
                                  {"list", option.is_list},
                                  {"pairs", option.takes_pairs},
                                  {"positional", option.is_positional()},
                                  {"required", option.is_required},
                                  {"output", option.is_output},
                                  {"subject", option.is_subject}});
    }
    return job;
}

struct ListJobs {
    static void declare(Options& /*options*/) {}

    static Report run(const Caller& /*caller*/) {
        Json jobs = Json::array();
        std::vector<std::vector<std::string>> rows;
        for (const CommandInfo* info : all_commands()) {
            if (info->make == nullptr) continue;
            jobs.push_back(describe(*info));
            rows.push_back({std::string(info->name), std::string(info->help)});
        }
        return {true, [jobs] { return Json{{"jobs", jobs}}; }, [rows] { return table_text(rows); }};
    }
};

std::unique_ptr<Command> command_named(std::string_view name) {
    if (name == "jobs") return make<ListJobs>();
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
