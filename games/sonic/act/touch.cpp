// A player's touch test, against the objects where the last frame left them.
#include "act/objects/debris.hpp"
#include "act/objects/lost_ring.hpp"

namespace subpixel::sonic::act {
namespace {
Body body_of(const Object& o) { return Body::around(o.x, o.y, 1, 1); }
}  // namespace

void Act::harm(int who, const Object& source) {
    Contact& victim = contact(who);
    if (!victim.is_vulnerable()) return;
    if (who == follower) return victim.knock_back(source.x);
    Player& hit = sonic();
    if (hit.shield || hit.rings == 0) {
        victim.hurt(body_of(source));
        return;
    }
    // He keeps his rings until the object that scatters them has its turn, and for good if it finds no slot.
    create(lost_ring.id, hit.x, hit.y);
    victim.knock_back(source.x);
    raise(event::rings_lost);
}

void Act::impale(int who, const Object& source) {
    if (!contact(who).is_vulnerable()) return;
    contact(who).move_finely(0, -player(who).y_vel * 256);
    harm(who, source);
}

bool Act::strike_boss(int who, Object& boss) {
    if (!contact(who).is_attacking()) {
        harm(who, boss);
        return false;
    }
    Player& attacker = player(who);
    attacker.x_vel = word(-attacker.x_vel);
    attacker.y_vel = word(-attacker.y_vel);
    boss.touch = Touch::none;
    ++s.boss_hits;
    contact(who).raise(event::boss_hit);
    return true;
}

/// Rings are not objects. Only those across the screen can be taken, and whoever takes them, they are player 1's.
void Act::take_rings(int who) {
    constexpr int half_size = 6;
    constexpr int margin = 8;
    const int first_x = std::max(s.camera.x - margin, 1);
    const int end_x =
        std::min({hitbox_.right + half_size + 1, first_x + genesis::Camera::width + 2 * margin, INT16_MAX + 0});
    for (std::size_t index = world.first_ring_from(hitbox_.left - half_size); world.rings[index].x < end_x; ++index) {
        const World::Ring ring = world.rings[index];
        std::uint8_t& taken = s.rings_taken[index / 8];
        if (!overlaps(square(ring.x, ring.y, half_size)) || ring.x < first_x || (taken >> index % 8 & 1) != 0) continue;
        if (!can_take_rings(player(who))) return;
        taken = byte(taken | 1 << index % 8);
        contact(leader).give_rings(1);
    }
}

bool Act::touch(int who, Object& o) {
    if (o.touch > Touch::harmful) {
        const auto touched = world.kinds[o.id]->touched;
        return touched == nullptr || touched(*this, o, who);
    }
    if (o.touch == Touch::harmful || !contact(who).is_attacking()) {
        harm(who, o);
    } else {
        contact(who).rebound(body_of(o));
        explode(o);
    }
    return true;
}

/// Only the first object that he touches counts.
void Act::touch_objects(int who) {
    hitbox_ = contact(who).hitbox();
    take_rings(who);
    for (Object& o : std::span(s.objects).first(s.slots_used)) {
        if (o.touch == Touch::none || (o.touch != Touch::own_shape && !overlaps(o.touch_box()))) continue;
        if (touch(who, o)) return;
    }
}
}  // namespace subpixel::sonic::act
