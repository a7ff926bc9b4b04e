#pragma once
#include "act/kind.hpp"

namespace subpixel::sonic::act {
/// The id that the objects which we leave out have in their slots.
inline constexpr std::uint8_t left_out_id = 0xFF;

/// Each player has his own constants in the cartridge.
using Rules = std::array<genesis::Rules, 2>;

/// A plan, prepared for fast look-up.
struct World : sonic::World {
    struct Entry : Placement {
        int mark = 0;  ///< Its place among the remembered objects. All the others share 0, as in the game.
        bool left_out = false;
    };
    struct Ring {
        std::int16_t x;
        std::int16_t y;
    };

    /// Throws Error past a limit.
    explicit World(Plan plan);

    /// The index of the first ring that could be at or after `x`.
    [[nodiscard]] std::size_t first_ring_from(int x) const {
        return ring_strips[static_cast<std::size_t>(std::clamp(x, 0, INT16_MAX)) / ring_strip_width];
    }

    std::string zone_name;
    const Zone* zone = nullptr;
    int number;
    bool has_sidekick;
    bool signpost_lock;
    bool title_card;
    std::vector<Input> played;
    std::uint8_t reads = 0;
    std::shared_ptr<const Terrain> object_terrain;

    /// In order of x, after an entry for all that is not placed.
    std::vector<Entry> entries;
    /// In order of x, and ending with one that is beyond everything.
    std::vector<Ring> rings;
    std::array<const Kind*, 256> kinds{};
    std::array<void (*)(Act&, Object&), 256> steps{};

private:
    static constexpr int ring_strip_width = 16;

    void list_kinds();
    void list_objects(std::vector<Placement> placements);
    void list_rings(std::vector<std::array<int, 2>> places);

    std::vector<std::uint16_t> ring_strips;
};

/// What objects read of one of the game's 16 oscillators, after it has been stepped so many times.
int oscillator(int which, std::uint32_t steps);
}  // namespace subpixel::sonic::act
