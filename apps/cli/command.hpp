#pragma once
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace subpixel::cli {
enum class Exit : std::uint8_t { yes = 0, no = 1, bad_input = 2 };

/// One command's arguments. CLI11 takes ten seconds to compile, so only command.cpp sees it.
///
/// A name without dashes is positional. A plain string is required if positional; all else is optional.
class Command {
public:
    Command(CLI::App& app, std::function<Exit()>& chosen) : app_(&app), chosen_(&chosen) {}

    Command subcommand(const std::string& name, const std::string& help);
    void add(const std::string& name, std::string& value, const std::string& help);
    void add(const std::string& name, std::optional<std::string>& value, const std::string& help);
    void add(const std::string& name, std::vector<std::string>& values, const std::string& help);
    void add(const std::string& name, std::optional<std::int64_t>& value, std::int64_t min, std::int64_t max,
             const std::string& help);
    void add(const std::string& name, std::optional<double>& value, double min, double max, const std::string& help);
    void add(const std::string& name, bool& flag, const std::string& help);
    void add(const std::string& name, std::filesystem::path& path, const std::string& help);
    void add(const std::string& name, std::optional<std::filesystem::path>& path, const std::string& help);
    void add(const std::string& name, std::vector<std::filesystem::path>& paths, const std::string& help);
    /// A file to write. `--json` is refused if it is standard output.
    void add_output(const std::string& name, std::optional<std::filesystem::path>& path, const std::string& help);
    void add_output(const std::string& name, std::filesystem::path& path, const std::string& help);
    /// `--force`, which every command that writes a file has.
    void add_force(bool& force);
    /// Makes an argument that was added required.
    void require(const std::string& name);

    /// Gives this command to a struct with `void declare(Command&)` and `Exit run()`.
    template <class Handler>
    void handle_with() {
        auto handler = std::make_shared<Handler>();
        handler->declare(*this);
        on_chosen([handler] { return handler->run(); });
    }

private:
    void mark_as_output();
    void on_chosen(std::function<Exit()> action);

    CLI::App* app_;
    std::function<Exit()>* chosen_;
};

/// Each command's file has one of these at namespace scope. `position` orders the help.
struct Registration {
    Registration(int position, const char* name, const char* help, void (*declare)(Command&));
};

template <class Handler>
void handled_by(Command& command) {
    command.handle_with<Handler>();
}

/// Parses the arguments, runs the command and reports any error.
Exit run_command_line(const std::vector<std::string>& arguments);
}  // namespace subpixel::cli
