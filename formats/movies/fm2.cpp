// FCEUX's movies and its TAS Editor's projects.
#include <fmt/core.h>

#include "binary_log.hpp"
#include "fm3.hpp"
#include "lines.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::movies {
namespace {
using namespace button;
/// Bit 0 first. A text row has them the other way round.
constexpr std::array nes_buttons{a, b, button::select, start, up, down, left, right};
constexpr std::string_view nes_letters = "RLDUTSBA";
constexpr PadByte commands({held_reset, held_power, held_foreign, held_foreign, held_foreign, held_foreign,
                            held_foreign, held_foreign});
constexpr std::size_t zapper_bytes = 12;

enum class Port : std::uint8_t { none, pad, zapper };

class Fm2 {
public:
    Fm2(std::string_view bytes, const std::string& name)
        : text_(as_text(bytes, name)), name_(name), header_(text_, name) {
        if (header_.text("version").empty())
            throw Error(name + ": this is not an FCEUX movie, which begins with 'version 3'");
        if (header_.is_on("fourscore")) {
            ports_.assign(4, Port::pad);
        } else {
            ports_ = {port("port0", Port::pad), port("port1", Port::none)};
        }
        if (const auto length = parse_integer(header_.text("length")); length && *length >= 0) length_ = *length;
    }

    [[nodiscard]] Movie read() const {
        Movie movie;
        movie.console = Console::nes;
        movie.rom_name = header_.text("romfilename");
        movie.pal = header_.is_on("palflag");
        movie.region = Movie::Region::overseas;
        movie.by_fceux = true;
        movie.from_saved_game = !header_.text("savestate").empty() || !header_.text("saveram").empty();
        if (header_.is_on("binary")) {
            at_place(name_, [&] { binary_log().read(binary_rows(), movie); });
        } else {
            for_each_line(without_editor_data(), name_, [&](std::string_view line) {
                if (is_row(line)) add_row(movie, read_row(line));
                return true;
            });
        }
        if (movie.rows.size() < length_.value_or(0)) {
            throw Error(fmt::format("{}: it is cut short, with {} of its {} rows; save the movie again from FCEUX",
                                    name_, movie.rows.size(), *length_));
        }
        movie.lag_rows = read_fm3_lag(text_, end_of_rows(), movie.rows.size());
        return movie;
    }

    [[nodiscard]] std::string spliced(const Splice& splice) const {
        std::string out;
        if (header_.is_on("binary")) {
            out.append(text_.substr(0, header_.size())) += '|';
            at_place(name_, [&] { out += binary_log().spliced(binary_rows(), splice); });
        } else {
            const auto write = [&](std::string& row, Held held, Held which) { write_row(row, held, which); };
            out = splice_log(without_editor_data(), name_, splice, write);
        }
        return out.replace(0, header_.size(), plain_header());
    }

    void write_row(std::string& row, Held held, Held which) const {
        Held available = 0;
        const std::string_view command = visit_buttons(row, [&](const char& cell, Held button, char letter) {
            available |= button;
            if ((button & which) != 0) row[&cell - row.data()] = (held & button) != 0 ? letter : '.';
        });
        check_buttons(held, available);
        if ((which & held_reset) != 0) row.replace(1, command.size(), std::to_string(commands.write(held)));
    }

private:
    [[nodiscard]] Port port(std::string_view key, Port otherwise) const {
        const std::string_view type = header_.text(key);
        if (type.empty()) return otherwise;
        if (type == "0" || type == "1" || type == "2") return static_cast<Port>(type[0] - '0');
        throw Error(fmt::format("{}: {} is {}, but must be 0 (nothing), 1 (a pad) or 2 (a Zapper)", name_, key,
                                in_quotes(type)));
    }

    /// Calls `visit(character, what it stands for, the letter that shows it held)`, and returns the commands' field.
    template <class Visit>
    std::string_view visit_buttons(std::string_view row, Visit visit) const {
        row.remove_prefix(1);
        const std::string_view command = take_field(row);
        for (int player = 0; player < static_cast<int>(ports_.size()); ++player) {
            if (row.empty() && ports_[player] == Port::none) break;
            const std::string_view field = take_field(row);
            if (field.empty() || ports_[player] == Port::zapper) continue;
            if (field.size() != nes_letters.size())
                throw Error(in_quotes(field) + " is not a pad, which has eight columns: RLDUTSBA");
            for (std::size_t n = 0; n < field.size(); ++n)
                visit(field[n], held_by(player, nes_buttons[7 - n]), nes_letters[n]);
        }
        return command;
    }

    [[nodiscard]] Held read_row(std::string_view row) const {
        Held held = 0;
        const std::string_view command = visit_buttons(
            row, [&](char cell, Held button, char /*letter*/) { held |= cell == '.' || cell == ' ' ? 0 : button; });
        if (command == "0") return held;
        const auto bits = parse_integer(command);
        if (!bits) throw Error(in_quotes(command) + " should be the number of a command, or 0 for none");
        return held | commands.read(static_cast<std::uint8_t>(*bits));
    }

    /// FCEUX takes a movie that states its length for a project, and will not record into it.
    [[nodiscard]] std::string plain_header() const {
        std::string kept;
        for (std::string_view rest = text_.substr(0, header_.size()); !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.find_first_not_of("\r\n", rest.find_first_of("\r\n")));
            if (Header(line, name_).text("length").empty()) kept += line;
            rest.remove_prefix(line.size());
        }
        return kept;
    }

    [[nodiscard]] std::size_t end_of_rows() const {
        const std::string_view rows = header_.is_on("binary") ? binary_rows() : without_editor_data();
        return rows.data() + rows.size() - text_.data();
    }

    /// The header and the text rows, up to the end of the last that `length` counts.
    [[nodiscard]] std::string_view without_editor_data() const {
        if (!length_) return text_;
        std::size_t rows = 0;
        std::string_view kept = text_;
        for_each_line(text_, name_, [&](std::string_view line) {
            if (rows == *length_ && line.data() >= text_.data() + header_.size()) {
                kept = text_.substr(0, line.data() - text_.data());
                return false;
            }
            rows += is_row(line) ? 1 : 0;
            return true;
        });
        return kept;
    }

    [[nodiscard]] BinaryLog binary_log() const {
        BinaryLog log{{commands}};
        for (int player = 0; player < static_cast<int>(ports_.size()); ++player) {
            if (ports_[player] == Port::pad) log.bytes.emplace_back(player, nes_buttons);
            if (ports_[player] == Port::zapper) log.bytes.resize(log.bytes.size() + zapper_bytes);
        }
        return log;
    }

    [[nodiscard]] std::string_view binary_rows() const {
        const std::string_view rows = text_.substr(std::min(header_.size() + 1, text_.size()));
        return length_ ? rows.substr(0, std::min(*length_, rows.size()) * binary_log().bytes.size()) : rows;
    }

    std::string_view text_;
    const std::string& name_;
    Header header_;
    std::vector<Port> ports_;
    std::optional<std::size_t> length_;
};
}  // namespace

Movie read_fm2(std::string_view bytes, const std::string& name) { return Fm2(bytes, name).read(); }

std::string splice_fm2(std::string_view bytes, const std::string& name, const Splice& splice) {
    return Fm2(bytes, name).spliced(splice);
}

std::string write_fm2(const Movie& movie) {
    if (movie.console == Console::genesis) throw Error("an .fm2 is an NES movie; write a .bk2 for the Genesis");
    const bool two_pads = has_second_player(movie.rows);
    // We have no ROM to take a checksum of.
    const std::string header = fmt::format(
        "version 3\nemuVersion 22020\nrerecordCount 0\npalFlag {:d}\nromFilename {}\n"
        "romChecksum base64:AAAAAAAAAAAAAAAAAAAAAA==\nguid 00000000-0000-0000-0000-000000000000\n"
        "fourscore 0\nmicrophone 0\nport0 1\nport1 {:d}\nport2 0\nFDS 0\nNewPPU 0\n",
        movie.pal, movie.rom_name, two_pads);
    const std::string name = "the new movie";
    const Fm2 layout(header, name);
    std::string out = header;
    std::string row = two_pads ? "|0|........|........||" : "|0|........|||";
    Held previous = 0;
    for (const Held held : held_rows(movie)) {
        if (held != std::exchange(previous, held)) layout.write_row(row, held, ~Held{0});
        out.append(row) += '\n';
    }
    return out;
}
}  // namespace subpixel::movies
