#pragma once
#include "subpixel/core/input.hpp"
#include "subpixel/sonic/contact.hpp"
#include "subpixel/sonic/mania_rules.hpp"

/// Movement in Sonic Mania. It is used just as `genesis` is, but positions and speeds are in 1/65536 pixel.
namespace subpixel::sonic::mania {
/// The routine that runs on the next frame. It can lag a frame behind `airborne`.
enum class Action : std::uint8_t { ground, air, roll, crouch, look_up, spindash, drop_dash, bubble_drop, hurt };

/// By the game's own numbers. The animation chooses the hitbox, and times the end of a crouch or a turn.
enum class Animation : std::uint8_t {
    idle,
    bored,
    look_up = 3,
    crouch,
    walk,
    air_walk,
    jog,
    run,
    dash,
    ball,
    spring,
    diagonal_spring,
    skid,
    turn,
    spindash,
    drop_dash,
    push,
    hurt,
    die,
    drown,
    balance,
    balance_back,
};

/// What he is about to die of, or has died of. Death follows within a frame, and nothing prevents it.
enum class Doom : std::uint8_t { none, killed, drowned };

using sonic::Shield;

/// One player. Copying it is a save state. Game code may read anything, and write the speeds, `facing_left`, `super`,
/// `invincible`, `shield` and `detailed`; the functions below make the changes that involve several members.
struct State {
    std::int32_t x = 0;  ///< The centre.
    std::int32_t y = 0;
    std::int32_t x_vel = 0;  ///< On the ground both are rebuilt from `ground_speed`, which in the air copies `x_vel`.
    std::int32_t y_vel = 0;
    std::int32_t ground_speed = 0;
    std::int32_t spindash_charge = 0;
    std::uint8_t angle = 0;
    Direction ground_side = Direction::down;
    Action action = Action::ground;

    bool airborne : 1 = false;
    bool facing_left : 1 = false;
    bool path_b : 1 = false;
    bool super : 1 = false;
    bool invincible : 1 = false;  ///< For good, unlike `invincibility`.
    bool short_hop : 1 = false;   ///< Letting go of jump cuts the rise short.
    bool to_air : 1 = false;      ///< The action becomes `air` when he is next airborne.
    bool to_ground : 1 = false;   ///< The action becomes `ground` when he is next grounded.

    /// Until this is set, `step` takes a shorter way in a dry level with no springs: it runs no timer, never rotates
    /// him, and shows `idle` for each animation that has no effect on movement. `begin_frame` and gifts set it.
    bool detailed : 1 = false;
    bool underwater : 1 = false;
    bool stood : 1 = false;     ///< He met the top of an object on the last frame.
    std::uint8_t feet : 5 = 0;  ///< Which of five points across him it was under, with the rightmost highest.

    std::uint8_t dead = 0;
    Doom doom = Doom::none;
    std::uint8_t zipping = 0;
    std::uint8_t on_object = 0;  ///< Set by `land`. While it is, he does not follow the terrain.
    Shield shield = Shield::none;
    std::uint8_t move_lock = 0;
    std::uint8_t jump_ability = 0;  ///< The Drop Dash's counter.
    std::uint8_t jump_buttons = 0;  ///< Those held on the last frame, as Pad bits.
    std::uint8_t skid = 0;          ///< Frames left.
    std::int8_t push = 0;           ///< Frames spent pushing, negative to the left.
    std::uint8_t idle = 0;          ///< Frames spent standing, looking up or crouching.
    std::int16_t swapper_x = 0;     ///< The pixel where the swappers last saw him.
    std::int16_t swapper_y = 0;

    Animation animation = Animation::idle;  ///< As the game's tests read it.
    Animation shown = Animation::idle;      ///< Whose frames and hitbox he has. Some springs change only `animation`.
    Animation resume = Animation::walk;     ///< What follows a spring's animation.
    std::uint8_t animation_frame = 0;
    std::uint16_t animation_rate = 0;
    std::uint16_t animation_timer = 0;
    std::int16_t rotation = 0;  ///< Clockwise, in 512ths of a turn.
    std::uint8_t gaits = 0;     ///< A bit for each of jog, run and dash that he keeps at a slightly lower speed.

    std::uint8_t invulnerable = 0;  ///< Frames left, like the next two.
    std::uint16_t invincibility = 0;
    std::uint16_t speed_shoes = 0;
    std::uint16_t drown_timer = 0;  ///< Frames spent without air.
    std::uint16_t rings = 0;

    [[nodiscard]] constexpr bool rolling() const {
        return animation == Animation::ball || animation == Animation::drop_dash;
    }
};
static_assert(sizeof(State) == 64);

/// Speeds are held within this, which is far beyond what the stock rules reach, so that nothing can overflow.
inline constexpr std::int32_t speed_limit = 2048 * pixel;
inline constexpr int most_rings = 999;

/// Completes a state in which only the position, speeds, status and animation are filled in.
void begin(State& state);
/// Standing still, with his centre at a whole pixel: 20 above the first solid row.
State start_at(int x, int y);

/// Throws Error if the world has what this engine does not: a boss lock, scrolling bounds or vertical wrapping.
void check(const World& world);

/// Plays one frame with these buttons held, and the level's own springs. It leaves a dead player where he is.
Events step(State& state, Pad pad, const Rules& rules, const World& world);

Hitbox hitbox(const State& state, const Rules& rules);
Pose pose_of(const State& state, const Rules& rules);

/// Puts his centre at a pixel, keeping his subpixels, without crossing the swappers on the way. A dead player starts a
/// new life there.
void move_to(State& state, int x, int y);
/// Throws him into the air, as a bumper would. Letting go of jump will not cut the rise short.
void launch(State& state, std::int32_t x_vel, std::int32_t y_vel);
/// Lands him on something of yours whose highest solid row is `surface_y`. His feet stay at that height until he jumps
/// or you clear `on_object`. A charged Drop Dash fires as it would on the terrain.
Events land(State& state, int surface_y, const Rules& rules);
void give_speed_shoes(State& state, const Rules& rules);

/// The first surface along a line through a pixel, in its tile or either neighbour. One-way floors count only
/// downwards.
std::optional<Surface> probe(const World& world, int x, int y, Direction direction, bool path_b = false);

/// Copying it is a save state.
struct Camera {
    std::int32_t x = 0;  ///< The point that follows him, which the world's bounds do not stop.
    std::int32_t y = 0;
    std::int32_t window = 0;  ///< How far above or below that he may be.
    std::int32_t left = 0;    ///< The view, in pixels.
    std::int32_t top = 0;
    std::int16_t width = 0;
    std::int16_t height = 0;
    std::int16_t look = 0;  ///< How far looking up or crouching has moved the view down.
    std::int16_t drop = 0;  ///< How far his centre sank when he curled up, which is not followed.
    std::int16_t shake = 0;
    std::uint8_t wait = 0;   ///< Frames before it follows him sideways again.
    std::uint8_t loose = 0;  ///< While set, the window does not close.

    [[nodiscard]] constexpr Rect view() const { return {left, top, left + width, top + height}; }
};

Camera camera_on(const State& state, const World& world, const Rules& rules = stock_rules);

/// What his action did on one frame, as far as objects and the camera care.
struct Cues {
    std::int8_t held = 0;  ///< The direction, unless the action ignores it.
    std::int8_t look = 0;  ///< The way that the view should move.
    bool was_looking = false;
    bool flew = false;
    bool settled = false;
};

/// An open frame. `ContactLayer` says what each routine does.
class Contact {
public:
    using State = mania::State;
    using Camera = mania::Camera;

    [[nodiscard]] const State& player() const { return *player_; }
    [[nodiscard]] Rect hitbox() const;

    Side box(const Body& body, Memory& memory);
    Side platform(const Body& body, Memory& memory);
    /// This one is ours, since the game makes its slopes of tiles. His angle on it is 0, as on the Genesis.
    Side slope(const Body& body, Heights heights, Memory& memory);
    /// A box with no lip that does not carry him. It gives the side that he met even when it crushes him. The game
    /// turns his hitbox over for an object that is `upside_down`, which matters in a crouch.
    Side block(const Body& body, bool upside_down = false);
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

private:
    friend Contact begin_frame(State& state, Pad pad, const Rules& rules, const World& world, LevelSprings springs);
    Contact(State& state, const Rules& rules, const World& world);

    [[nodiscard]] bool is_dead() const { return player_->dead != 0; }
    [[nodiscard]] Rect hitbox(bool upside_down) const;
    void run_level_springs();
    void shift(std::int64_t dx, std::int64_t dy);
    Events finish(const Camera* camera);

    bool catch_on(const Rect& rect, std::int32_t its_y_vel);
    bool catch_and_carry(const Rect& rect, const Body& body);
    Side push_out_of(const Rect& rect, std::int32_t its_y_vel, bool upside_down);
    void stand_on(const Rect& rect, std::int32_t its_y_vel);
    void stop_against(int outwards);
    void carry(const Body& body);
    void press(Side side);
    [[nodiscard]] bool is_crushed() const;

    State* player_;
    const Rules* rules_;
    const World* world_;
    Events events_{};
    Cues cues_{};
    bool began_dead_;
    bool began_airborne_;
    std::uint8_t pressed_ = 0;  ///< A bit for each side of an object that could crush him.
    bool carried_ = false;
    std::int32_t uncarried_x_ = 0;
    std::int32_t uncarried_y_ = 0;
};
static_assert(ContactLayer<Contact>);

/// Plays his own part of a frame and the water's. Objects act next, and then `end_frame` must be called.
Contact begin_frame(State& state, Pad pad, const Rules& rules, const World& world,
                    LevelSprings springs = LevelSprings::run);
}  // namespace subpixel::sonic::mania
