#pragma once
#include <optional>

#include "subpixel/core/input.hpp"
#include "subpixel/sonic/contact.hpp"
#include "subpixel/sonic/genesis_player.hpp"

/// What objects do to a player on the Genesis, by Sonic 2's rules. `contact.hpp` describes the routines that Mania has
/// too. The rest are the pieces that those are made of, for objects that bend the rules as the game's own do.
namespace subpixel::sonic::genesis {
/// What his own part of a frame asks of the camera's height.
enum class Gaze : std::uint8_t { hold, drift_back, ahead, up, down };

/// What a frame reports besides the player himself.
struct Cues {
    Events events{};
    Gaze gaze = Gaze::hold;
    std::uint8_t camera_lag = 0;  ///< Frames for which a spindash leaves the camera behind; 0 for no change.

    /// Where his own move left him, before any object has acted. The camera's lag and a sidekick follow this.
    struct Place {
        std::int16_t x = 0;
        std::int16_t y = 0;
        bool facing_left = false;
        bool pushing = false;
        bool unsettled = false;  ///< In the air or under water.
    } place{};
};

struct Camera {
    static constexpr int width = 320;
    static constexpr int height = 224;
    static constexpr int level_focus = 96;

    std::int16_t x = 0;  ///< The top left corner of the view.
    std::int16_t y = 0;
    std::uint8_t focus = level_focus;  ///< The row of the view that it keeps him on.
    std::uint8_t looking = 0;          ///< Frames spent looking up or ducking.
    std::uint8_t lag = 0;
    std::uint8_t newest = 0;               ///< Of the trail.
    std::array<std::int16_t, 32> trail{};  ///< His last x positions, which it follows while it lags.

    [[nodiscard]] constexpr Rect view() const { return {x, y, x + width, y + height}; }

    /// One frame's scrolling. A bound stops it only as it moves towards that bound, unless `bottom_moved`, which is
    /// cleared once it has been heeded.
    void follow(const Player& player, const Bounds& bounds, bool wraps, bool& bottom_moved);
};

/// The camera of a player who has just appeared.
Camera camera_on(const Player& player, const Bounds& bounds);

/// A solid object, as it is where the player now stands.
struct Block {
    Rect box{};
    int ride_y = 0;  ///< A rider's centre is his radius above this row.
    int dx = 0;      ///< How far it has moved on this frame, which a rider does too.
    int inset = 0;   ///< How far from each end he must be to land on a solid one.
    /// A sloped one stops carrying a player whom something else has taken off it.
    bool sloped = false;

    /// From a centre, half sizes and the height above the centre at which he rides.
    static constexpr Block around(int x, int y, int half_width, int half_height, int top) {
        return {{x - half_width, y - half_height, x + half_width, y + half_height}, y - top};
    }
};

/// How far beyond its sides a solid object stops his centre.
inline constexpr int solid_margin = 11;

/// Rings are not taken in the first half second after a knock-back.
constexpr bool can_take_rings(const Player& player) { return player.invulnerable < 90; }

/// What a frame under water cost him.
enum class Breath : std::uint8_t { none, held, second_passed, drowned, sinking };

class Contact {
public:
    using State = Player;
    using Camera = genesis::Camera;

    /// Opens a frame in which he has not moved yet. `begin_frame` is this, `move` and the level's swappers.
    Contact(Player& player, const Rules& rules, const Terrain& terrain, const Bounds& bounds)
        : player_(&player), rules_(&rules), terrain_(&terrain), bounds_(&bounds) {}

    /// His own part of the frame. `pressed` says that a jump button has just gone down. In the game all players and
    /// objects leave their sensors' angles in one place, `shared`, and a stale one can start him balancing.
    void move(Pad held, bool pressed, SensedAngles& shared);

    [[nodiscard]] const Player& player() const { return *player_; }
    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] Radii radii() const;
    [[nodiscard]] Rect hitbox() const;

    Side box(const Body& body, Memory& memory);
    Side platform(const Body& body, Memory& memory);
    Side slope(const Body& body, Heights heights, Memory& memory);
    bool spring(const Spring& spring, Memory& memory);
    void throw_from(const Spring& spring);

    [[nodiscard]] bool touches(const Body& body) const;
    [[nodiscard]] bool is_attacking() const;
    void rebound(const Body& enemy);
    bool hurt(const Body& source);
    void kill();
    void respawn(int x, int y);
    void move_by(int dx, int dy);
    void move_finely(std::int32_t dx, std::int32_t dy);

    bool ring(int x, int y);
    [[nodiscard]] int rings() const { return player_->rings; }
    void give_rings(int count);
    void give_shield(Shield shield);
    void give_speed_shoes();
    void give_invincibility();
    void give_air();

    Events end_frame();
    Events end_frame(Camera& camera);

    // The pieces of `box`, `platform` and `slope`.
    Side solid(const Block& block, Memory& memory);
    Side top_solid(const Block& block, Memory& memory);
    [[nodiscard]] bool stands_on(Memory memory) const;
    [[nodiscard]] static bool pushes(Memory memory);
    /// Makes him its rider, where he is.
    void seat(Memory& memory);
    /// Ends the object's hold and leaves him grounded, so that the terrain may take him.
    void unseat(Memory& memory);
    /// Ends the object's hold and puts him in the air.
    void drop(Memory& memory);
    /// What a solid object does when he is clear of it, or it is asleep.
    void stop_touching(Memory& memory);
    /// The object forgets that he stands on it or pushes it, and he is not told.
    void forget_standing(Memory& memory);
    static void forget_pushing(Memory& memory);
    /// Tells him where the thing that he stands on ends, or that it has no end to balance on.
    void balance_on(std::optional<Rect> footing);

    // The pieces of `spring`, which both say whether it fired. A sideways one also fires at a player who lingers in
    // front of it, but not within `spring_rest` frames of its last throw.
    bool meet(const Spring& spring, Memory& memory);
    bool catch_lingerer(const Spring& spring, Memory& memory);
    static constexpr int spring_rest = 10;
    static constexpr int linger_range = 40;
    static constexpr int linger_height = 24;

    // The pieces of `hurt`.
    [[nodiscard]] bool is_vulnerable() const;
    /// The knock-back alone, which is all that a sidekick suffers.
    void knock_back(int source_x);

    /// Puts him in a ball where he is, or takes him out of one as a landing would.
    void curl_up();
    void uncurl();
    /// Throws him into the air from an object, as a spring does: it ends a knock-back and a Drop Dash.
    void take_off();

    // The pieces of `end_frame`.
    Breath breathe();
    /// Tells the camera of this frame: where he was before any object moved him, and where he looks.
    void direct(Camera& camera) const;
    /// The camera stops on the frame after a death, and at once for a drowning.
    [[nodiscard]] bool is_followed() const { return !began_dead_ && !player_->sinking; }
    [[nodiscard]] Events events() const;
    [[nodiscard]] const Cues& cues() const { return cues_; }
    void raise(Events events) { cues_.events |= events; }

private:
    friend struct Frame;

    [[nodiscard]] bool is_out_of_reach() const { return player_->dead || player_->intangible; }
    Side ride(const Block& block, int margin, Memory& memory);
    Side hit_side(int depth_x, int depth_y, bool from_left, Memory& memory);
    Side support(const Body& body, Side side);

    Player* player_;
    const Rules* rules_;
    const Terrain* terrain_;
    const Bounds* bounds_;
    Cues cues_{};
    bool began_dead_ = false;
    bool supported_ = false;
};
static_assert(ContactLayer<Contact>);

Pose pose_of(const Player& player, const Rules& rules);

/// The surface ahead of a point, if there is one in its tile or the next. Looking down finds floors, one-way ones too.
std::optional<Surface> probe(const World& world, int x, int y, Direction facing, bool path_b = false);
/// The same as the games do it: with no surface in reach the distance is to the end of the next tile, and `angle`
/// changes only if a tile is met.
int sense(const Terrain& terrain, int x, int y, Direction facing, bool path_b, std::uint8_t& angle);
}  // namespace subpixel::sonic::genesis
