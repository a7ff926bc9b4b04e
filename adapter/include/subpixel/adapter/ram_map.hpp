#pragma once
#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "subpixel/core/input.hpp"
#include "subpixel/core/rule_set.hpp"
#include "subpixel/formats/document.hpp"

// Where the real game keeps its state, for `capture` and `sync`.
namespace subpixel {
/// A console's work RAM, as an emulator holds it.
struct WorkRam {
    const std::uint8_t* bytes = nullptr;
    bool swapped = false;  ///< The two bytes of each word have changed places.

    /// As the console's CPU sees it.
    [[nodiscard]] std::uint8_t byte(std::uint32_t offset) const { return bytes[swapped ? offset ^ 1U : offset]; }
};

/// One variable in the console's work RAM.
struct RamCell {
    enum class Kind : std::uint8_t { byte, word, signed_word, long_word };  ///< The 68000's: big-endian.
    /// The address of a cell that this version of a game lacks. It reads as 0.
    static constexpr std::uint32_t nowhere = 0xFFFF'FFFF;

    std::string_view name{};
    std::uint32_t address = nowhere;  ///< From the start of work RAM, or from `base`.
    Kind kind = Kind::byte;
    std::string_view base{};  ///< An earlier cell, which takes this one along when it is moved.

    [[nodiscard]] std::uint32_t size() const { return kind == Kind::byte ? 1 : kind == Kind::long_word ? 4 : 2; }
};

/// The values of a game's cells at one moment.
class Ram {
public:
    /// Every cell's `address` counts from the start of work RAM. They must outlive this.
    explicit Ram(std::span<const RamCell> cells) : cells_(cells), values_(cells.size()) {}

    void read(WorkRam ram);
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
    std::string_view character{};              ///< Empty for the game's usual one.
    std::string_view sidekick{};               ///< Empty for none.
    Node level{};                              ///< Which of the ROM's levels this is. Empty if we cannot read that one.
    std::vector<std::string> unread{};         ///< State that the scenario cannot hold.
    std::vector<std::string> unread_by_act{};  ///< The same, for a scenario that plays the whole act from its start.
};

inline constexpr std::string_view sidekick_key = "sidekick";
/// In `[engine]`: the buttons that are down before frame 1.
inline constexpr std::string_view held_key = "held";
/// In `[engine]`: the keys that lead from the act's start to frame 1.
inline constexpr std::string_view played_key = "played";

/// What to hold on the next video frame, on the way from power-on to a level. Nothing once the menus are behind.
using MenuGuide = std::function<std::optional<Pad>(const Ram& ram)>;

/// What a game adds if we model its acts whole, with their objects.
struct RamAct {
    RamTest modelled = nullptr;  ///< The present level is such an act.
    RamTest fresh = nullptr;     ///< It has been loaded from its start, and has not yet taken a step.
    RamTest dying = nullptr;     ///< It is still running, although `playing` fails.
    RamTest over = nullptr;      ///< The last step brought its results.

    std::span<const RamValue> columns{};  ///< These follow the map's own.
    std::string_view video_counter{};     ///< The cell, the field and the `[engine]` key that count video frames.
    int period = 1;                       ///< Counts this far apart have the same effect. A power of two.

    /// Null if the menus do not lead to the scenario's start.
    MenuGuide (*guide)(const Node& scenario, const RuleSet& rules) = nullptr;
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
    const RamAct* act = nullptr;

    bool tested = false;  ///< It has been run against the real game.
};
}  // namespace subpixel
