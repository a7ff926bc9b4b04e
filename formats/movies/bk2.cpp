// BizHawk's movies and TAStudio's projects.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "archive.hpp"
#include "lines.hpp"
#include "log_key.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::movies {
namespace {
constexpr std::string_view header_member = "Header.txt";
constexpr std::string_view log_member = "Input Log.txt";
constexpr std::array<std::string_view, 7> editor_members{"GreenZone", "LagLog",         "Branches",       "Markers",
                                                         "Session",   "ClientSettings", "VerificationLog"};
constexpr std::string_view settings_member = "SyncSettings.json";

// The numbers that the sync settings give to regions.
enum GenesisRegion : std::uint8_t { autodetect, usa, europe, japan_ntsc, japan_pal };
enum NesRegion : std::uint8_t { nes_default, nes_ntsc, nes_pal, dendy };

/// The core obeys these, and not the header, whose `PAL` may be missing.
void read_sync_settings(std::string_view text, Movie& movie) {
    using Json = nlohmann::json;
    const auto shallow = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) { return depth <= 2; };
    Json document = Json::parse(text, shallow, false);
    if (!document.is_object() || !document["o"].is_object()) return;
    Json& settings = document["o"];
    const auto force = [&](Movie::Region region, bool pal) {
        movie.region = region;
        movie.pal = pal;
    };
    if (movie.console == Console::genesis) {
        const Json& region = settings["Region"];
        if (region == usa || region == europe) force(Movie::Region::overseas, region == europe);
        if (region == japan_ntsc || region == japan_pal) force(Movie::Region::japan, region == japan_pal);
        movie.six_buttons = settings["UseSixButton"] == true;
    } else {
        const Json& region = settings["RegionOverride"];
        if (region == nes_ntsc || region == nes_pal || region == dendy)
            force(Movie::Region::overseas, region != nes_ntsc);
    }
}

/// All of a movie but its rows.
Movie read_header(const Archive& archive, const std::string& name) {
    const std::string text = archive.read(header_member).value_or("");
    const Header header(as_text(text, name), fmt::format("{}: {}", name, header_member));
    Movie movie;
    const std::string platform = lower_case(header.text("platform"));
    if (platform == "nes") movie.console = Console::nes;
    if (platform == "gen") movie.console = Console::genesis;
    movie.rom_name = header.text("gamename");
    movie.pal = header.is_on("pal");
    movie.from_saved_game = header.is_on("startsfromsavestate") || header.is_on("startsfromsaveram") ||
                            header.text("movieversion") == "Retro";
    read_sync_settings(archive.read(settings_member).value_or(""), movie);
    return movie;
}

struct Log {
    std::string name;
    std::string text;

    Log(const Archive& archive, const std::string& file) : name(fmt::format("{}: {}", file, log_member)) {
        auto member = archive.read(log_member);
        if (!member) throw Error(fmt::format("{}: this is not a BizHawk movie, since it has no {}", file, log_member));
        text = std::move(*member);
        text.erase(0, text.size() - as_text(text, name).size());
    }

    [[nodiscard]] LogKey key(std::optional<Console> console) const {
        constexpr std::string_view label = "LogKey:";
        LogKey found("", console);
        for_each_line(text, name, [&](std::string_view line) {
            if (is_row(line)) return false;
            if (line.starts_with(label)) line.remove_prefix(label.size());
            if (line.find('|') != std::string_view::npos) found = LogKey(line, console);
            return true;
        });
        return found;
    }
};

/// The first line maps frames to whether they lagged. Old projects have a binary log, of which we take nothing.
std::vector<std::size_t> read_lag_rows(std::string_view log, std::size_t rows) {
    using Json = nlohmann::json;
    std::vector<std::size_t> lag_rows;
    std::int64_t frame = 0;
    struct NotALagLog {};
    const auto take = [&](int depth, Json::parse_event_t event, const Json& value) {
        if (depth > 1) throw NotALagLog{};
        if (event == Json::parse_event_t::key) frame = parse_integer(value.get_ref<const std::string&>()).value_or(0);
        // A frame is entered once it has run, so row 0 is frame 1.
        if (value == true && frame > 0 && frame <= static_cast<std::int64_t>(rows)) lag_rows.push_back(frame - 1);
        return depth == 0;
    };
    try {
        if (Json::parse(log.substr(0, log.find('\n')), take, false).is_discarded()) return {};
    } catch (const NotALagLog&) {
        return {};
    }
    std::sort(lag_rows.begin(), lag_rows.end());
    lag_rows.erase(std::unique(lag_rows.begin(), lag_rows.end()), lag_rows.end());
    return lag_rows;
}

std::string header_text(const Movie& movie) {
    const bool nes = movie.console == Console::nes;
    return fmt::format(
        "MovieVersion BizHawk v2.0.0\r\nCore {}\r\nPlatform {}\r\nGameName {}\r\nrerecordCount 0\r\n{}\r\n",
        nes ? "NesHawk" : "Genplus-gx", nes ? "NES" : "GEN", movie.rom_name, movie.pal ? "PAL 1\r\n" : "");
}

std::string genesis_settings(const Movie& movie, bool six_buttons) {
    GenesisRegion region = movie.pal ? europe : autodetect;
    if (movie.region == Movie::Region::overseas && !movie.pal) region = usa;
    if (movie.region == Movie::Region::japan) region = movie.pal ? japan_pal : japan_ntsc;
    return fmt::format(R"("UseSixButton":{},"ControlTypeLeft":1,"ControlTypeRight":1,"Region":{})", six_buttons,
                       static_cast<int>(region));
}

std::string nes_settings(const Movie& movie) {
    const NesRegion at_60_hz = movie.region == Movie::Region::as_the_rom_asks ? nes_default : nes_ntsc;
    return fmt::format(R"("RegionOverride":{},"Controls":{})", static_cast<int>(movie.pal ? nes_pal : at_60_hz),
                       R"({"Famicom":false,"NesLeftPort":"ControllerNES","NesRightPort":"ControllerNES"})");
}

/// Sets the region, and plugs in the two pads that the rows have.
std::string sync_settings(const Movie& movie, bool six_buttons) {
    const bool nes = movie.console == Console::nes;
    return fmt::format(R"({{"o":{{"$type":"BizHawk.Emulation.Cores.{}, BizHawk.Emulation.Cores",{}}}}}{})",
                       nes ? "Nintendo.NES.NES+NESSyncSettings" : "Consoles.Sega.gpgx.GPGX+GPGXSyncSettings",
                       nes ? nes_settings(movie) : genesis_settings(movie, six_buttons), "\r\n");
}
}  // namespace

Movie read_bk2(std::string_view bytes, const std::string& name) {
    const Archive archive(bytes, name);
    Movie movie = read_header(archive, name);
    const Log log(archive, name);
    const LogKey key = log.key(movie.console);
    std::string_view previous;
    Held held = 0;
    for_each_line(log.text, log.name, [&](std::string_view line) {
        if (!is_row(line)) return true;
        if (line != previous) held = key.read(line);
        previous = line;
        add_row(movie, held);
        return true;
    });
    if (const auto lag = archive.read("LagLog")) movie.lag_rows = read_lag_rows(*lag, movie.rows.size());
    return movie;
}

std::string write_bk2(const Movie& movie) {
    const Console console = movie.console == Console::nes ? Console::nes : Console::genesis;
    const bool six_buttons = needs_six_buttons(movie);
    const std::string key_line = LogKey::usual_line(console, six_buttons);
    const LogKey key(key_line, console);
    std::string log = "[Input]\r\nLogKey:" + key_line + "\r\n";
    std::string row = key.idle_row();
    Held previous = 0;
    for (const Held held : held_rows(movie)) {
        if (held != std::exchange(previous, held)) key.write(row, held, ~Held{0});
        log.append(row).append("\r\n");
    }
    log += "[/Input]\r\n";
    if (log.size() > limits::file_bytes) throw Error("its input log would be over the limit of 256 MiB");

    Archive archive("", "the new movie");
    archive.write(header_member, header_text(movie));
    archive.write("Comments.txt", "\r\n");
    archive.write("Subtitles.txt", "\r\n");
    archive.write(settings_member, sync_settings(movie, six_buttons));
    archive.write(log_member, std::move(log));
    return archive.finish();
}

std::string splice_bk2(std::string_view bytes, const std::string& name, const Splice& splice) {
    Archive archive(bytes, name);
    const Log log(archive, name);
    const LogKey key = log.key(read_header(archive, name).console);
    const auto write = [&](std::string& row, Held held, Held which) { key.write(row, held, which); };
    archive.write(log_member, splice_log(log.text, log.name, splice, write));
    if (extension_of(name) == ".tasproj") archive.remove(editor_members);
    return archive.finish();
}
}  // namespace subpixel::movies
