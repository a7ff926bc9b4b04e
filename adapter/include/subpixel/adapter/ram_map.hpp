#pragma once
#include <array>
#include <span>
#include <string>
#include <vector>

#include "subpixel/core/input.hpp"
#include "subpixel/formats/document.hpp"

// Where the real game keeps its state, for `capture`.
namespace subpixel {
class Emulator;

/// One variable in the console's work RAM.
struct RamCell {
    enum class Kind : std::uint8_t { byte, word, signed_word };  ///< Words are the 68000's: big-endian.
    /// The address of a cell that this version of a game lacks. It reads as 0.
    static constexpr std::uint32_t nowhere = 0xFFFF'FFFF;

    std::string_view name{};
    std::uint32_t address = nowhere;  ///< From the start of work RAM, or from `base`.
    Kind kind = Kind::byte;
    std::string_view base{};  ///< An earlier cell, which takes this one along when it is moved.
};

/// The values of a game's cells at one moment.
class Ram {
public:
    /// Every cell's `address` counts from the start of work RAM. They must outlive this.
    explicit Ram(std::span<const RamCell> cells) : cells_(cells), values_(cells.size()) {}

    void read(const Emulator& emulator);
    [[nodiscard]] Value operator[](std::string_view cell) const;
    [[nodiscard]] bool bit(std::string_view cell, int bit) const { return ((*this)[cell] >> bit & 1) != 0; }

private:
    std::span<const RamCell> cells_;
    std::vector<Value> values_;
};

using RamTest = bool (*)(const Ram& ram);

/// A trace column or a scenario key.
struct RamValue {
    std::string_view name{};
    Value (*compute)(const Ram& ram) = nullptr;  ///< Null for the cell of the same name, as it is.
    RamTest applies = nullptr;                   ///< If this fails as the trace begins, the value is left out.

    [[nodiscard]] Value read(const Ram& ram) const { return compute != nullptr ? compute(ram) : ram[name]; }
    [[nodiscard]] bool applies_to(const Ram& ram) const { return applies == nullptr || applies(ram); }
};

/// How the game sees player 1's pad.
struct RamPad {
    std::array<Pad, 8> bits{};  ///< Of the cell `pad`, lowest first.
    /// The game reads the pad after each video frame's logic, so a step acts on the rows before it. The cell
    /// `pad_pressed` then holds the buttons that went down on any of them.
    bool read_late = false;

    [[nodiscard]] Pad decode(Value cell) const;
};

/// The parts of a scenario that are not numbers.
struct RamScene {
    std::string_view character{};       ///< Empty for the game's usual one.
    std::string_view disassembly{};     ///< The usual name of the folder that has the terrain; empty if none has.
    Node level{};                       ///< Which of that folder's levels this is.
    std::vector<std::string> unread{};  ///< State that the scenario cannot hold.
};

struct RamMap {
    /// These include `clock`, which changes whenever the game begins a video frame's logic, and `pad`.
    std::span<const RamCell> cells{};
    RamPad pad{};

    RamTest playing = nullptr;     ///< A level is running, and the player is alive in it.
    RamTest in_control = nullptr;  ///< No opening scene is steering him.
    RamTest stepping = nullptr;    ///< This turn of the clock moves him. Null if all do.
    RamTest busy = nullptr;        ///< The logic has not finished, so the next video frame will lag.

    std::span<const RamValue> columns{};  ///< In the order of the game's traces.
    std::span<const RamValue> start{};    ///< `[start]` keys besides the columns.
    std::span<const RamValue> world{};
    RamScene (*scene)(const Ram& ram) = nullptr;

    bool tested = false;  ///< It has been run against the real game.
};
}  // namespace subpixel
