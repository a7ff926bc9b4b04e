#include "json_options.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::commands {
namespace {
using Given = nlohmann::ordered_json;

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
}  // namespace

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
}  // namespace subpixel::commands
