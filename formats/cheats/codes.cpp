#include "subpixel/formats/codes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
constexpr std::uint32_t nes_rom_start = 0x8000;
constexpr std::uint32_t genesis_rom_end = 0x400000;
constexpr std::uint32_t genesis_ram_start = 0xE00000;  ///< It repeats from here up to its usual place at $FF0000.

/// Bits `high` down to `low` of the address, the value or the compare byte, or the flag that marks eight letters.
struct Bits {
    enum Of : std::uint8_t { a, v, c, flag };
    Of of;
    int high;
    int low;
};
using enum Bits::Of;

/// How a device scrambles its numbers into letters, most significant bit first.
struct Scramble {
    std::string_view alphabet;
    int bits_per_letter;
    std::span<const Bits> order;
};

// clang-format off
constexpr std::array<Bits, 12> nes_short_order{{
    {v, 7, 7}, {v, 2, 0},  {a, 7, 7}, {v, 6, 4},  {flag, 0, 0}, {a, 6, 4},  {a, 3, 3}, {a, 14, 12},
    {a, 11, 11}, {a, 2, 0},  {v, 3, 3}, {a, 10, 8}}};
constexpr std::array<Bits, 16> nes_long_order{{
    {v, 7, 7}, {v, 2, 0},  {a, 7, 7}, {v, 6, 4},  {flag, 0, 0}, {a, 6, 4},  {a, 3, 3}, {a, 14, 12},
    {a, 11, 11}, {a, 2, 0},  {c, 3, 3}, {a, 10, 8},  {c, 7, 7}, {c, 2, 0},  {v, 3, 3}, {c, 6, 4}}};
constexpr std::array<Bits, 6> genesis_order{{{v, 7, 0}, {a, 15, 8}, {a, 23, 16}, {v, 12, 8}, {v, 15, 13}, {a, 7, 0}}};
// clang-format on

constexpr std::string_view nes_alphabet = "APZLGITYEOXUKSVN";
constexpr Scramble nes_short{nes_alphabet, 4, nes_short_order};
constexpr Scramble nes_long{nes_alphabet, 4, nes_long_order};
constexpr Scramble genesis{"ABCDEFGHJKLMNPRSTVWXYZ0123456789", 5, genesis_order};

using Numbers = std::array<std::uint32_t, 4>;  ///< By Bits::Of.

std::string scramble(const Scramble& device, const Numbers& numbers) {
    std::string letters;
    std::size_t letter = 0;
    int filled = 0;
    for (const auto [of, high, low] : device.order) {
        for (int bit = high; bit >= low; --bit) {
            letter = letter << 1 | (numbers[of] >> bit & 1);
            if (++filled % device.bits_per_letter == 0) letters += device.alphabet[letter % device.alphabet.size()];
        }
    }
    return letters;
}

Numbers unscramble(const Scramble& device, std::string_view letters) {
    std::uint64_t joined = 0;
    for (const char letter : letters) joined = joined << device.bits_per_letter | device.alphabet.find(letter);
    int left = static_cast<int>(letters.size()) * device.bits_per_letter;
    Numbers numbers{};
    for (const auto [of, high, low] : device.order) {
        for (int bit = high; bit >= low; --bit) numbers[of] |= (joined >> --left & 1) << bit;
    }
    return numbers;
}

Code decode_genie(std::string_view text, Console likely) {
    std::string letters;
    for (const char typed : text) {
        if (typed != '-') letters += typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 'a' + 'A') : typed;
    }
    const auto is_in = [&](const Scramble& device) {
        return letters.find_first_not_of(device.alphabet) == std::string::npos;
    };
    const bool hyphenated = letters.size() == 8 && text.size() > 8;
    if (letters.size() == 8 && is_in(genesis) && (hyphenated || likely == Console::genesis || !is_in(nes_long))) {
        const Numbers numbers = unscramble(genesis, letters);
        return {Console::genesis, numbers[a], static_cast<std::uint16_t>(numbers[v])};
    }
    if ((letters.size() == 6 || letters.size() == 8) && !hyphenated && is_in(nes_long)) {
        // The length decides, and not the flag: some published codes have it wrong.
        const Numbers numbers = unscramble(letters.size() == 6 ? nes_short : nes_long, letters);
        Code code{Console::nes, nes_rom_start | numbers[a], static_cast<std::uint16_t>(numbers[v])};
        if (letters.size() == 8) code.compare = numbers[c];
        return code;
    }
    throw Error(
        fmt::format("{} is not a code. An NES Game Genie code is 6 or 8 of the letters {}; a Genesis one is like "
                    "ATBT-AA4E, with no I, O, Q or U; a plain one is like A01D?04:06 or 000344:6004",
                    in_quotes(text), nes_alphabet));
}

std::string_view digits_of(std::string_view word) {
    if (word.starts_with('$')) return word.substr(1);
    return word.starts_with("0x") || word.starts_with("0X") ? word.substr(2) : word;
}

std::uint32_t parse_hex(std::string_view word, std::string_view what, std::uint32_t most) {
    const auto number = parse_integer("$" + std::string(digits_of(word)));
    if (!number) throw Error(fmt::format("the {} {} is not a hexadecimal number", what, in_quotes(word)));
    if (*number > most)
        throw Error(fmt::format("the {} {} does not fit; the most is ${:X}", what, in_quotes(word), most));
    return static_cast<std::uint32_t>(*number);
}

Code from_parts(std::string_view address, std::string_view value, std::optional<std::string_view> compare,
                std::optional<Console> console) {
    const bool wide = digits_of(address).size() > 4 || digits_of(value).size() > 2;
    Code code{console.value_or(wide ? Console::genesis : Console::nes)};
    const bool nes = code.console == Console::nes;
    if (compare && !nes) throw Error("a Genesis code has no compare byte; leave it out");
    code.address = parse_hex(address, "address", nes ? 0xFFFF : 0xFFFFFF);
    code.value = parse_hex(value, "value", nes ? 0xFF : 0xFFFF);
    if (compare) code.compare = parse_hex(*compare, "compare byte", 0xFF);
    return code;
}

Code decode_plain(std::string_view text, std::optional<Console> console) {
    const std::string_view before = text.substr(0, text.find(':'));
    const std::size_t mark = before.find('?');
    std::optional<std::string_view> compare;
    if (mark != std::string_view::npos) compare = before.substr(mark + 1);
    return from_parts(before.substr(0, mark), text.substr(before.size() + 1), compare, console);
}
}  // namespace

bool Code::is_in_ram() const {
    return console == Console::nes ? address < nes_rom_start : address >= genesis_ram_start;
}

std::vector<std::string> split_codes(std::span<const std::string> typed) {
    std::vector<std::string> codes;
    for (std::string_view rest : typed) {
        while (!rest.empty()) {
            const std::string_view code = rest.substr(0, rest.find_first_of("+,; \t\r\n"));
            if (!code.empty()) codes.emplace_back(code);
            rest.remove_prefix(std::min(code.size() + 1, rest.size()));
        }
    }
    return codes;
}

Code decode_code(std::string_view text, Console likely) {
    text = trim(text);
    return text.find(':') == std::string_view::npos ? decode_genie(text, likely) : decode_plain(text, {});
}

Code parse_code_parts(std::span<const std::string> words, std::optional<Console> console) {
    if (words.size() == 1 && words[0].find(':') != std::string::npos) return decode_plain(words[0], console);
    if (words.size() == 2) return from_parts(words[0], words[1], {}, console);
    if (words.size() == 3) return from_parts(words[0], words[1], words[2], console);
    throw Error("give ADDRESS VALUE [COMPARE] in hexadecimal, as in A01D 06 04, or one plain code such as 000344:6004");
}

void check_genie_address(const Code& code) {
    if (code.is_in_ram()) {
        throw Error(fmt::format(
            "${:04X} is {}, and a Game Genie can change only the cartridge's ROM; use the plain code {} "
            "in an emulator or a Pro Action Replay",
            code.address, code.console == Console::nes ? "below $8000, among the RAM and the registers" : "in RAM",
            to_plain(code)));
    }
    if (code.console == Console::nes) return;
    if (code.address >= genesis_rom_end)
        throw Error(fmt::format("${:06X} is past the cartridge's ROM, which ends at $3FFFFF", code.address));
    if (code.address % 2 != 0) {
        throw Error(fmt::format("${:06X} is odd, and a Genesis code replaces a whole word; give both bytes at ${:06X}",
                                code.address, code.address - 1));
    }
}

std::string to_genie(const Code& code) {
    const Numbers numbers{code.address, code.value, code.compare.value_or(0), code.compare ? 1U : 0U};
    if (code.console != Console::nes) return scramble(genesis, numbers).insert(4, "-");
    check_genie_address(code);
    return scramble(code.compare ? nes_long : nes_short, numbers);
}

std::string to_plain(const Code& code) {
    if (code.console != Console::nes) return fmt::format("{:06X}:{:04X}", code.address, code.value);
    if (code.compare) return fmt::format("{:04X}?{:02X}:{:02X}", code.address, *code.compare, code.value);
    return fmt::format("{:04X}:{:02X}", code.address, code.value);
}
}  // namespace subpixel
