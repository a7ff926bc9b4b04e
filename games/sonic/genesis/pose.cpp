#include "genesis/pose.hpp"

namespace subpixel::sonic::genesis {
namespace {
/// Pictures that each show for the same time.
struct Cycle {
    int ticks = 1;
    int pictures = 1;
    int loops_to = 0;

    [[nodiscard]] int picture(int clock) const {
        const int index = std::max(clock - 1, 0) / ticks;
        return index < pictures ? index : loops_to + (index - loops_to) % (pictures - loops_to);
    }
};

struct Script {
    int number = 0;  ///< Sonic 2's, or -1 for what that game lacks.
    std::string_view name;
    Cycle sonic{};
    Cycle tails{};
};

/// In the order of Animation.
constexpr auto scripts = std::to_array<Script>({
    {0, "walk"},
    {2, "ball"},
    {6, "balance", {10, 4}, {10, 22}},
    {7, "look_up", {6, 2, 1}},
    {8, "crouch", {6, 2, 1}},
    {9, "spindash", {1, 10}, {1, 3}},
    {32, "fly", {}, {2, 2}},
    {-1, "glide"},
    {26, "hurt"},
    {24, "die"},
    {23, "drown"},
    {0, "walk"},
    {5, "idle", {6, 179, 173}, {8, 59, 31}},
    {10, "blink"},
    {11, "get_up"},
    {13, "skid", {6, 4, 3}, {8, 4, 3}},
    {16, "spring", {}, {4, 12, 11}},
    {21, "gulp", {12, 4, 3}, {12, 4, 3}},
    {-1, "crouch"},
    {-1, "clamber", {6, 4, 3}},
});
static_assert(scripts.size() == static_cast<std::size_t>(Animation::clamber) + 1);

/// The games have pictures for eighths of a turn, and round the two ways of facing differently.
int rotation_of(const Player& s) {
    const int angle = within(s.angle, 1, 127) ? s.angle - 1 : s.angle;
    const int eighths = byte((s.facing_left ? angle : ~angle) + 16) >> 5;
    return (s.facing_left ? eighths : -eighths) * 64 & 511;
}
}  // namespace

Pose pose_of(const Player& player, const Rules& rules) {
    // An object may have chosen another animation since, which shows from the next frame.
    const Animation shown = player.last_animation;
    const Script& script = scripts[std::min(static_cast<std::size_t>(shown), scripts.size() - 1)];
    Pose pose{
        .animation = script.number,
        .name = script.name,
        .frame = (player.character == Character::tails ? script.tails : script.sonic).picture(player.animation_clock),
        .facing_left = player.facing_left,
        .visible = player.invulnerable == 0 || player.hurt || player.dead || ((player.invulnerable + 1) & 4) != 0,
        .hitbox = hitbox_of(player, rules)};
    const Stride stride(player.animation_clock);
    if (shown <= Animation::roll) pose.frame = stride.shown;
    // Only a frame among objects runs this clock, and it never leaves it at 0.
    const bool is_timed = player.animation_clock != 0;
    if (shown == Animation::roll && is_timed) pose.facing_left = stride.ball_faces_left;
    if (script.number != 0) return pose;
    if (is_timed ? stride.shows_push : player.pushing) {
        pose.animation = 4;
        pose.name = "push";
        return pose;
    }
    pose.rotation = rotation_of(player);
    if (is_running(player)) {
        pose.animation = 1;
        pose.name = "run";
    }
    return pose;
}
}  // namespace subpixel::sonic::genesis
