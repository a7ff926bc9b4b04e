#pragma once
#include <algorithm>
#include <array>
#include <string_view>

#include "subpixel/core/fixed.hpp"
#include "subpixel/sonic/mania.hpp"

// The animations' frames and their clock. The figures are those that fliperama86's mega_mania publishes.
namespace subpixel::sonic::mania {
/// How much of his rotation an animation is drawn with.
enum class Turning : std::uint8_t { none, halves, free };

struct Clip {
    std::string_view name{};
    std::uint8_t frames = 1;
    std::uint8_t loop = 0;  ///< The frame that follows the last.
    std::uint16_t rate = 0;
    Turning turning = Turning::none;
};

/// By animation. Nobody has published those that have only a name here, so each is one still frame.
inline constexpr auto clips = std::to_array<Clip>({
    {"idle", 1, 0, 0, Turning::halves},
    {"bored"},
    {"bored"},
    {"look_up", 8, 0, 128, Turning::halves},
    {"crouch", 6, 0, 128, Turning::halves},
    {"walk", 12, 0, 64, Turning::free},
    {"air_walk", 12, 0, 64, Turning::free},
    {"jog", 10, 0, 96, Turning::free},
    {"run", 9, 1, 128, Turning::free},
    {"dash", 5, 1, 256, Turning::free},
    {"ball", 16, 0, 60},
    {"spring", 10, 0, 128},
    {"diagonal_spring", 2, 0, 128},
    {"skid", 13, 5, 128},
    {"turn", 4, 2, 128},
    {"spindash"},
    {"drop_dash"},
    {"push", 10, 0, 1, Turning::halves},
    {"hurt", 5, 4, 1},
    {"die", 1, 0, 0},
    {"drown"},
    {"balance"},
    {"balance_back"},
});
constexpr const Clip& clip_of(Animation animation) { return clips[static_cast<std::size_t>(animation)]; }

template <Animation... Among>
constexpr bool is_among(Animation animation) {
    return (((1U << static_cast<int>(Among)) | ...) >> static_cast<int>(animation) & 1) != 0;
}

constexpr int frame_length(Animation animation, int frame) {
    using enum Animation;
    constexpr std::array push_lengths{9, 9, 6, 4, 6};
    constexpr std::array hurt_lengths{2, 2, 2, 3, 256};
    if (animation == ball) return 120;
    if (animation == look_up) return frame % 4 == 3 ? 384 : 256;
    return animation == push ? push_lengths[frame % 5] : animation == hurt ? hurt_lengths[frame % 5] : 256;
}

/// Whether movement waits for one of its frames.
constexpr bool times_movement(Animation animation) {
    return is_among<Animation::crouch, Animation::look_up, Animation::turn>(animation);
}

inline void restart_animation(State& s, Animation animation, std::uint8_t frame = 0) {
    s.animation = s.shown = animation;
    s.animation_frame = frame;
    s.animation_timer = 0;
    s.animation_rate = clip_of(animation).rate;
}

inline void show(State& s, Animation animation, std::uint8_t frame = 0) {
    if (s.shown != animation) restart_animation(s, animation, frame);
}

inline void tick_animation(State& s) {
    const Clip& clip = clip_of(s.shown);
    int timer = s.animation_timer + s.animation_rate;
    while (timer > frame_length(s.shown, s.animation_frame)) {
        timer -= frame_length(s.shown, s.animation_frame);
        s.animation_frame = s.animation_frame + 1 < clip.frames ? byte(s.animation_frame + 1) : clip.loop;
    }
    s.animation_timer = static_cast<std::uint16_t>(timer);
}

constexpr bool has_standing_box(Animation animation) {
    using enum Animation;
    return !is_among<ball, drop_dash, spindash, crouch, hurt>(animation);
}

inline Hitbox hitbox_of(const State& s, const Rules& rules) {
    static constexpr std::array head_lowered{0, 4, 6, 8, 14, 4};
    if (s.shown == Animation::ball) return rules.ball;
    if (has_standing_box(s.shown)) return rules.standing;
    if (s.shown == Animation::drop_dash) return rules.drop_dash_box;
    if (s.shown == Animation::spindash) return rules.spindash_box;
    if (s.shown == Animation::hurt) return rules.hurt_box;
    const int top = rules.standing.top + head_lowered[s.animation_frame % head_lowered.size()];
    return {top, rules.standing.bottom, rules.standing.feet};
}

inline Rect rect_of(const State& s, const Rules& rules) {
    const Hitbox box = hitbox_of(s, rules);
    const int x = s.x >> 16;
    const int y = s.y >> 16;
    return {x - rules.push_radius, y + box.top, x + rules.push_radius, y + box.bottom};
}
}  // namespace subpixel::sonic::mania
