#pragma once
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "subpixel/formats/files.hpp"

namespace subpixel::commands {
/// One option of a command, bound to a member of its request.
struct Option {
    enum class Kind : std::uint8_t { flag, text, path, integer, number };

    std::string name;  ///< As on the command line: `--time-limit`, `-o,--output`, or `SCENARIO` for a positional one.
    std::string help;
    Kind kind = Kind::text;
    /// Stores one value, or adds it to a list. A flag ignores the text. Throws Error for a value that is out of range.
    std::function<void(const std::string&)> take;
    std::string value_name{};  ///< What the help calls its value. Empty for a flag or a positional option.
    bool is_list = false;
    bool takes_pairs = false;  ///< Its values are `NAME=VALUE`.
    bool is_required = false;
    bool is_output = false;   ///< It names a file to write.
    bool is_subject = false;  ///< A running game can stand for it.

    [[nodiscard]] bool is_positional() const { return !name.starts_with('-'); }
    /// Its name in JSON and in other languages: `time_limit`, `output`, `scenario`.
    [[nodiscard]] std::string key() const;
};

/// The options that a command declares. The variables must outlive them.
///
/// A positional option is required if its variable is a plain string or path. All others are optional.
/// A name may be followed by that of its value, as in `--goal CONDITION`.
class Options {
public:
    Option& add(const std::string& name, bool& flag, const std::string& help);
    Option& add(const std::string& name, std::string& value, const std::string& help);
    Option& add(const std::string& name, std::optional<std::string>& value, const std::string& help);
    Option& add(const std::string& name, std::vector<std::string>& values, const std::string& help);
    Option& add(const std::string& name, Path& path, const std::string& help);
    Option& add(const std::string& name, std::optional<Path>& path, const std::string& help);
    Option& add(const std::string& name, std::vector<Path>& paths, const std::string& help);
    Option& add(const std::string& name, std::optional<std::int64_t>& value, std::int64_t min, std::int64_t max,
                const std::string& help);
    Option& add(const std::string& name, std::optional<double>& value, double min, double max, const std::string& help);
    Option& add_pairs(const std::string& name, std::vector<std::string>& pairs, const std::string& help);
    Option& add_output(const std::string& name, std::optional<Path>& path, const std::string& help);
    Option& add_output(const std::string& name, Path& path, const std::string& help);
    /// `--force`, which every command that writes a file has.
    void add_force(bool& force);
    /// Makes an option that was added required.
    void require(const std::string& name);

    [[nodiscard]] const std::vector<Option>& all() const { return all_; }

    std::string json_help;  ///< For `--json`, which only the command line has.

private:
    template <class Variable>
    Option& add_words(const std::string& name, Option::Kind kind, Variable& variable, const std::string& help);

    std::vector<Option> all_;
};
}  // namespace subpixel::commands
