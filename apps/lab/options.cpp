#include "options.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"
#include "view_limits.hpp"

namespace subpixel::lab {
namespace {
void read_size(const std::string& typed, Options& options) {
    const std::string size = lower_case(typed);
    const std::size_t cross = std::min(size.find('x'), size.size());
    const std::int64_t width = parse_integer(size.substr(0, cross)).value_or(0);
    const std::int64_t height = parse_integer(size.substr(std::min(cross + 1, size.size()))).value_or(0);
    if (width < least_width || height < least_height || std::max(width, height) > greatest_side) {
        throw Error(fmt::format("--size is {}; use WIDTHxHEIGHT from {}x{} to {}x{}", in_quotes(typed), least_width,
                                least_height, greatest_side, greatest_side));
    }
    options.width = static_cast<int>(width);
    options.height = static_cast<int>(height);
}

void declare(CLI::App& app, Options& options) {
    const auto add_path = [&](const std::string& name, std::optional<Path>& path, const std::string& help) {
        const auto store = [&path](const std::string& text) { path = text; };
        return app.add_option_function<std::string>(name, store, help)->type_name("PATH");
    };
    CLI::Option* scenario =
        add_path("SCENARIO", options.scenario, "A scenario (.toml), a Tiled map or a link; without one, the lessons");
    const auto add_list = [&](const std::string& name, std::vector<std::string>& values, const std::string& help) {
        return app.add_option(name, values, help)->needs(scenario);
    };
    const CLI::Range any_frame(std::size_t{0}, limits::frames);

    const auto take_lesson = [&app, &options, scenario](const std::string& name) {
        options.lesson = name;
        for (CLI::Option* option : app.get_options()) option->remove_needs(scenario);  // A lesson has its own.
    };
    app.add_option_function<std::string>("--lesson", take_lesson, "Open a lesson, in place of a scenario")
        ->type_name("NAME")
        ->excludes(scenario);
    add_list("--set", options.overrides.settings, "RULE=VALUE, or preset=NAME");
    add_list("--code", options.overrides.codes, "Apply a cheat code");
    add_path("--disassembly", options.overrides.disassembly, "Replaces the folder that a scenario names");
    add_path("--rom", options.overrides.rom, "Your ROM, from which a scenario's real act is read");
    app.add_option("--game", options.overrides.game, "The game in which a map is played")->needs(scenario);
    CLI::Option* input = add_path("--input", options.input.file, "A trace, key file or movie")->needs(scenario);
    CLI::Option* from = app.add_option("--from", options.input.from, "The row of that file at which play begins");
    from->check(any_frame)->needs(scenario);
    app.add_option("--keys", options.input.keys, "Typed input, such as \"R*30 RA*4\"")
        ->needs(scenario)
        ->excludes(input, from);
    app.add_option("--frame", options.frame, "Start paused at this frame")->check(any_frame)->needs(scenario);
    app.add_option("--speed", options.speed, "From 0.05 to 4 times the game's")
        ->check(CLI::Range(0.05, 4.0))
        ->needs(scenario);
    CLI::Option* screenshot =
        add_path("--screenshot", options.screenshot, "Save the window as PNG and exit; needs no display");
    CLI::Option* gif = add_path("--gif", options.gif, "Save the run from --frame as a GIF and exit; needs no display");
    gif->needs(scenario)->excludes(screenshot);
    app.add_option("--until", options.until, "The GIF's last frame")->check(any_frame)->needs(gif);
    app.add_flag("--force", options.force, "Let the screenshot or the GIF replace a file that is not a picture");
    app.add_option_function<std::string>(
           "--size", [&](const std::string& text) { read_size(text, options); }, "Of the window or the GIF")
        ->type_name("WxH");
    app.add_option("--panel", options.panel, "The side panel; none leaves only the game")
        ->check(CLI::IsMember({"rules", "start", "state", "view", "search", "coach", "none"}));
    app.add_flag("--roll", options.roll, "Show the piano roll and the plots");
    app.add_flag("--compact", options.compact, "Show only the game and a scrub bar")->needs(scenario);
    app.add_flag("--touch", options.touch, "Show the pad for a touch screen");
    app.add_flag("--hint", options.hint, "Ask the coach for a hint at that frame")->needs(scenario);
    add_list("--overlay", options.overlays, "Overlays to show, or all")->delimiter(',');
    add_list("--plot", options.plots, "Fields to plot")->delimiter(',');
    app.add_option("--zoom", options.zoom, "From 0.2 to 8; 1 is about the console's screen")
        ->check(CLI::Range(least_zoom, greatest_zoom));
}
}  // namespace

std::optional<Options> parse_options(int argc, char** argv) {
    CLI::App app("Play classic game mechanics, slow them down, rewind them and retune them.", "subpixel-lab");
    app.set_version_flag("--version", "subpixel-lab " SUBPIXEL_VERSION);
    Options options;
    declare(app, options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return {};
    } catch (const CLI::ParseError& error) {
        throw Error(fmt::format("{}; see --help", error.what()));
    }
    if (options.screenshot && extension_of(*options.screenshot) != ".png") {
        throw Error(options.screenshot->string() + ": a screenshot's name must end in .png");
    }
    if (options.gif && extension_of(*options.gif) != ".gif") {
        throw Error(options.gif->string() + ": a GIF's name must end in .gif");
    }
    options.overrides.fields = options.plots;
    return options;
}
}  // namespace subpixel::lab
