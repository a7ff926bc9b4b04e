#include "subpixel/commands/options.hpp"

#include <fmt/core.h>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::commands {
using Kind = Option::Kind;

namespace {
std::string name_in(const std::string& spelling) { return spelling.substr(0, spelling.find(' ')); }

Option option_of(const std::string& spelling, const std::string& help, Kind kind,
                 std::function<void(const std::string&)> take) {
    constexpr std::array usual_value_names{"", "TEXT", "FILE", "N", "NUMBER"};
    Option option{name_in(spelling), help, kind, std::move(take)};
    if (!option.is_positional()) option.value_name = usual_value_names.at(static_cast<std::size_t>(kind));
    if (option.name != spelling) option.value_name = spelling.substr(option.name.size() + 1);
    return option;
}
}  // namespace

std::string Option::key() const {
    const std::size_t start = is_positional() ? 0 : name.find("--") + 2;
    return plain_name(name.substr(start, name.find(',', start) - start));
}

template <class Variable>
Option& Options::add_words(const std::string& name, Kind kind, Variable& variable, const std::string& help) {
    Option& option = all_.emplace_back(option_of(name, help, kind, {}));
    if constexpr (requires { variable.emplace_back(); }) {
        option.take = [&variable](const std::string& text) { variable.emplace_back(text); };
        option.is_list = true;
    } else {
        option.take = [&variable](const std::string& text) { variable = text; };
        constexpr bool is_optional = requires { variable.has_value(); };
        option.is_required = option.is_positional() && !is_optional;
    }
    return option;
}

Option& Options::add(const std::string& name, bool& flag, const std::string& help) {
    return all_.emplace_back(option_of(name, help, Kind::flag, [&flag](const std::string& /*text*/) { flag = true; }));
}

Option& Options::add(const std::string& name, std::string& value, const std::string& help) {
    return add_words(name, Kind::text, value, help);
}

Option& Options::add(const std::string& name, std::optional<std::string>& value, const std::string& help) {
    return add_words(name, Kind::text, value, help);
}

Option& Options::add(const std::string& name, std::vector<std::string>& values, const std::string& help) {
    return add_words(name, Kind::text, values, help);
}

Option& Options::add(const std::string& name, Path& path, const std::string& help) {
    return add_words(name, Kind::path, path, help);
}

Option& Options::add(const std::string& name, std::optional<Path>& path, const std::string& help) {
    return add_words(name, Kind::path, path, help);
}

Option& Options::add(const std::string& name, std::vector<Path>& paths, const std::string& help) {
    return add_words(name, Kind::path, paths, help);
}

Option& Options::add(const std::string& name, std::optional<std::int64_t>& value, std::int64_t min, std::int64_t max,
                     const std::string& help) {
    const auto take = [=, &value](const std::string& text) {
        value = parse_integer(text);
        if (value && min <= *value && *value <= max) return;
        throw Error(
            fmt::format("{} is {}; use a whole number from {} to {}", name_in(name), in_quotes(text), min, max));
    };
    return all_.emplace_back(option_of(name, help, Kind::integer, take));
}

Option& Options::add(const std::string& name, std::optional<double>& value, double min, double max,
                     const std::string& help) {
    const auto take = [=, &value](const std::string& text) {
        value = parse_decimal(text);
        if (value && min <= *value && *value <= max) return;
        throw Error(fmt::format("{} is {}; use a number from {} to {}", name_in(name), in_quotes(text), min, max));
    };
    return all_.emplace_back(option_of(name, help, Kind::number, take));
}

Option& Options::add_pairs(const std::string& name, std::vector<std::string>& pairs, const std::string& help) {
    add(name, pairs, help).takes_pairs = true;
    return all_.back();
}

Option& Options::add_output(const std::string& name, std::optional<Path>& path, const std::string& help) {
    add(name, path, help).is_output = true;
    return all_.back();
}

Option& Options::add_output(const std::string& name, Path& path, const std::string& help) {
    add(name, path, help).is_output = true;
    return all_.back();
}

void Options::add_force(bool& force) {
    add("--force", force, "Replace an existing file of any kind, except a ROM or an input");
}

void Options::require(const std::string& name) {
    for (Option& option : all_) option.is_required = option.is_required || option.name == name;
}
}  // namespace subpixel::commands
