#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
// What does nothing but take up a slot for a while. That still matters, because slots decide the order of everything.

/// The ids of two kinds that debris creates.
inline constexpr std::uint8_t explosion_id = 0x27, animal_id = 0x28;

template <int Frames, int HalfSize>
void linger(Act& /*act*/, Object& o) {
    o.shape(Role::scenery, HalfSize, HalfSize);
    if (o.age() >= Frames) Act::remove(o);
}

inline void stay(Act& act, Object& o) { act.unload_if_far(o); }

/// Stage 0 is that of a badnik, which frees an animal.
inline void step_explosion(Act& act, Object& o) {
    if (o.stage == 0) act.create(animal_id, o.x, o.y);
    o.stage = 1;
    o.touch = Touch::none;
    linger<36, 12>(act, o);
}

/// A badnik explodes in its own slot, where its parts can still read what it knew.
inline void explode(Object& badnik) {
    badnik.id = explosion_id;
    badnik.stage = 0;
    badnik.timer = 0;
}

inline void puff(Act& act, int x, int y) {
    if (Object* o = act.create(explosion_id, x, y)) o->stage = 1;
}

inline void step_points(Act& /*act*/, Object& o) {
    if (o.starts()) o.y_vel = -0x300;
    if (o.y_vel >= 0) return Act::remove(o);
    o.move();
    o.accelerate(0x18);
}

inline constexpr int sparkle_frames = 26;

inline constexpr Kind explosion{explosion_id, "explosion", step_explosion, reads::random};
inline constexpr Kind points{0x29, "points", step_points};
inline constexpr Kind sparkle{0x25, "sparkle", linger<sparkle_frames, 4>};
inline constexpr Kind boss_explosion{0x58, "boss_explosion", linger<57, 12>};
inline constexpr Kind results{0x3A, "results", [](Act& /*act*/, Object& /*o*/) {}};
inline constexpr Kind scenery{0x1C, "scenery", stay};

/// A beaten boss gives one off every eight video frames.
inline void smoulder(Act& act, const Object& boss) {
    Object* o = act.s.vint % 8 == 0 ? act.create(boss_explosion.id, boss.x, boss.y) : nullptr;
    if (o == nullptr) return;
    const std::uint32_t random = act.random();
    o->shift(byte(random) / 4 - 32, byte(random >> 8) / 4 - 32);
}
}  // namespace subpixel::sonic::act
