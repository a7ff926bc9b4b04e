#pragma once
#include <cstdlib>

#include "act/state.hpp"
#include "act/world.hpp"
#include "genesis/sine.hpp"

namespace subpixel::sonic::act {
using genesis::Animation;
using genesis::Block;
using genesis::Contact;
using genesis::cosine;
using genesis::Player;
using genesis::sine;

/// The two players, whoever is played.
inline constexpr int leader = 0, follower = 1;

/// The side of an object that each player is against.
using Sides = std::array<Side, 2>;

/// From a player to an object.
struct Offset {
    int x;
    int y;
};

/// One frame of an act in the making: all that an object can see and do.
class Act {
public:
    Act(State& state, const Rules& both_rules, const World& level);
    Act(const Act&) = delete;
    Act& operator=(const Act&) = delete;

    State& s;
    const World& world;
    const genesis::Rules& rules;
    Pad pad{};  ///< What player 1 really holds, even when the game plays for him.
    /// The corner of the view that objects are drawn in. It can differ from the camera's.
    int view_x;
    int view_y;

    // The players. With no sidekick, objects that look for him find a player at (0, 0).
    [[nodiscard]] int player_count() const { return world.has_sidekick ? 2 : 1; }
    [[nodiscard]] Player& player(int who) const { return s.players[static_cast<std::size_t>(who)]; }
    [[nodiscard]] Contact& contact(int who) { return contacts_[static_cast<std::size_t>(who)]; }
    [[nodiscard]] Player& sonic() const { return player(leader); }
    /// From whichever player is nearer in x.
    [[nodiscard]] Offset from_nearest(const Object& o) const {
        const auto from = [&](int who) { return Offset{word(o.x - player(who).x), word(o.y - player(who).y)}; };
        return std::abs(from(leader).x) <= std::abs(from(follower).x) ? from(leader) : from(follower);
    }
    [[nodiscard]] bool has_player_within(const Object& o, int distance) const {
        return std::abs(from_nearest(o).x) < distance;
    }

    // Being solid
    Side solid_to(int who, Object& o, const Block& block) { return meet<&Contact::solid>(who, o, block); }
    Side top_solid_to(int who, Object& o, const Block& block) { return meet<&Contact::top_solid>(who, o, block); }
    /// An object that is off screen only keeps its riders, and a sidekick who is off screen is left alone.
    Sides solid(Object& o, const Block& block) {
        Sides sides{};
        for (int who = 0; who < player_count() && (who == leader || s.sidekick.on_screen); ++who) {
            if (o.on_screen || is_ridden_by(who, o)) {
                sides[who] = solid_to(who, o, block);
            } else if (!o.memories[who].empty()) {
                contact(who).stop_touching(o.memories[who]);
            }
        }
        return sides;
    }
    void top_solid(Object& o, const Block& block) {
        for (int who = 0; who < player_count(); ++who) top_solid_to(who, o, block);
    }
    [[nodiscard]] bool is_ridden_by(int who, const Object& o) {
        return !o.memories[who].empty() && contact(who).stands_on(o.memories[who]);
    }
    [[nodiscard]] bool is_ridden(const Object& o) { return is_ridden_by(leader, o) || is_ridden_by(follower, o); }
    /// Calls `visit(who)` for each rider.
    template <class Visit>
    void for_each_rider(const Object& o, Visit visit) {
        for (int who = 0; who < player_count(); ++who) {
            if (is_ridden_by(who, o)) visit(who);
        }
    }
    void note_footing(int who, const Object& o) { s.wakes[who].footing = byte(index_of(o) + 1); }

    // Touching
    [[nodiscard]] bool overlaps(const Rect& box) const {
        // One test of all four gaps: each alone is unpredictable, but together they nearly always miss.
        const int gaps = (hitbox_.right - box.left) | (box.right - hitbox_.left) | (hitbox_.bottom - box.top) |
                         (box.bottom - hitbox_.top);
        // The game compares the corners without sign, so boxes miss if just one begins above or left of the level.
        return gaps >= 0 && ((box.top ^ hitbox_.top) | (box.left ^ hitbox_.left)) >= 0;
    }
    /// Hurts a player who can be hurt.
    void harm(int who, const Object& source);
    /// The same, after taking back his last move up or down, as spikes do.
    void impale(int who, const Object& source);
    /// Bounces an attacking player off a boss and says so, or hurts him.
    bool strike_boss(int who, Object& boss);

    // Slots. Those that create an object give null when there is no room.
    [[nodiscard]] int index_of(const Object& o) const { return static_cast<int>(&o - s.objects.data()); }
    [[nodiscard]] Object& slot(int index) const { return s.objects[static_cast<std::size_t>(index) % slot_count]; }
    /// The game staggers some work by a count that goes down from slot to slot.
    [[nodiscard]] int slots_after(const Object& o) const { return 127 - index_of(o); }
    /// In the lowest free slot, which may already have had its turn.
    Object* create(std::uint8_t id, int x, int y) { return create_from(0, id, x, y); }
    /// In a later slot, at the same place, so that it runs on this frame.
    Object* create_after(const Object& o, std::uint8_t id) { return create_from(index_of(o) + 1, id, o.x, o.y); }
    static void remove(Object& o) { o = {}; }

    /// Whether something at this x is far enough from the camera to be unloaded.
    [[nodiscard]] bool is_far(int x) const { return static_cast<std::uint16_t>((x & ~127) - near_left_) > 640; }
    [[nodiscard]] bool is_behind(int x) const { return word((x & ~127) - near_left_) < 0; }
    /// Removes it, so that it comes back when the camera does.
    void unload_if_far(Object& o, int x) {
        if (!is_far(x)) return;
        if (entry_of(o).mark != 0) mark(o, Mark::loaded, false);
        remove(o);
    }
    void unload_if_far(Object& o) { unload_if_far(o, o.x); }
    void remove_if_far(Object& o, int x) const {
        if (is_far(x)) remove(o);
    }
    /// Has `on_screen` brought up to date at the end of the frame. Only a kind that reads it need ask.
    void draw(const Object& o) { drawn_[drawn_count_++ % drawn_.size()] = byte(index_of(o)); }
    /// For debris: it goes once it is out of sight.
    void keep_while_on_screen(Object& o) { o.on_screen ? draw(o) : remove(o); }

    [[nodiscard]] const World::Entry& entry_of(const Object& o) const { return world.entries[o.placement]; }
    [[nodiscard]] bool is_marked(const Object& o, Mark which) const { return is_marked(entry_of(o), which); }
    [[nodiscard]] bool is_marked(const World::Entry& entry, Mark which) const {
        return (s.marks[entry.mark / 4] >> bit_of(entry, which) & 1) != 0;
    }
    void mark(const Object& o, Mark which, bool on = true) {
        std::uint8_t& marks = s.marks[entry_of(o).mark / 4];
        const int bit = bit_of(entry_of(o), which);
        marks = byte((marks & ~(1 << bit)) | int{on} << bit);
    }

    // The terrain
    /// The free pixels from a point to the surface ahead.
    int distance(int x, int y, Direction facing) {
        s.sensed[0] = 0;
        return genesis::sense(*world.object_terrain, x, y, facing, s.objects_on_path_b, s.sensed[0]);
    }
    int floor_distance(const Object& o) { return distance(o.x, o.y + o.half_height, Direction::down); }
    /// Lifts it out of the floor, and says whether it was in it.
    bool settle(Object& o) {
        const int gap = floor_distance(o);
        if (gap < 0) o.shift(0, gap);
        return gap < 0;
    }
    /// Objects share the player's gravity.
    void fall(Object& o) const {
        o.move();
        o.accelerate(rules.gravity);
    }

    // Hidden inputs
    /// The low word is the new random number, and the high word is the last one.
    std::uint32_t random() {
        const std::uint32_t seed = s.rng != 0 ? s.rng : 0x2A6D365A;
        const std::uint32_t product = seed * 41;
        const std::uint32_t number = (product + (product >> 16)) & 0xFFFF;
        s.rng = number << 16 | (product & 0xFFFF);
        return (seed & 0xFFFF0000) | number;
    }
    /// From 0 to `count` - 1, where that is a power of two.
    int random_below(int count) { return static_cast<int>(random() & static_cast<std::uint32_t>(count - 1)); }
    /// They are stepped at the end of a frame.
    [[nodiscard]] int oscillator(int which) const { return act::oscillator(which, std::max(s.level_frame, 1U) - 1); }

    // The course of the act
    void raise(Events events) { contact(leader).raise(events); }
    void finish();
    void show_results();
    /// Says that he is where something that we leave out could act on him.
    void warn_of(const Object& o) { s.near_left_out = byte(index_of(o) + 1); }

    // What the frame's own phases use
    void refresh_bounds();
    void touch_objects(int who);
    void update_on_screen();
    [[nodiscard]] bool is_in_view(int x, int y, int half_width) const;

private:
    static int bit_of(const World::Entry& entry, Mark which) { return entry.mark % 4 * 2 + static_cast<int>(which); }

    template <Side (Contact::*Routine)(const Block&, Memory&)>
    Side meet(int who, Object& o, const Block& block) {
        Memory& memory = o.memories[who];
        const int x = player(who).x;
        if (memory.empty() &&
            (x < block.box.left - genesis::solid_margin || x > block.box.right + genesis::solid_margin)) {
            return Side::none;
        }
        const bool rode = is_ridden_by(who, o);
        const Side side = (contact(who).*Routine)(block, memory);
        if (side == Side::top && !rode) note_footing(who, o);
        return side;
    }

    Object* create_from(int first, std::uint8_t id, int x, int y);
    void take_rings(int who);
    bool touch(int who, Object& o);

    std::array<Bounds, 2> bounds_;
    std::array<Contact, 2> contacts_;
    int near_left_;
    Rect hitbox_{};  ///< Of the player whose touch test is running.
    std::size_t drawn_count_ = 0;
    std::array<std::uint8_t, 128> drawn_;
};

Bounds bounds_of(const State& s, const Limits& limits, const World& world);

/// The step of a kind that keeps a struct of its own in its slot.
template <class Own>
void step_of(Act& act, Object& o) {
    o.own.as<Own>().step(act, o);
}

/// A solid of the object's own half sizes, which has come from `last_x`.
inline Block block_of(const Object& o, int last_x) {
    Block block = Block::around(o.x, o.y, o.half_width, o.half_height, o.half_height + 1);
    block.dx = word(o.x - last_x);
    return block;
}

/// A platform whose top is `top` above its centre. He lands a pixel higher than he then rides.
inline Block ledge_of(const Object& o, int half_width, int top, int last_x) {
    Block block = Block::around(o.x, o.y, half_width, top, top);
    block.dx = word(o.x - last_x);
    return block;
}

/// How far something has given under a rider, as an angle: it eases in and out over 16 frames.
inline void ease_sag(std::uint8_t& sag, bool ridden) {
    constexpr int deepest = 64, rate = 4;
    sag = byte(std::clamp(sag + (ridden ? rate : -rate), 0, deepest));
}
/// That angle as the four pixels by which a platform sinks.
constexpr int sag_pixels(int sag) { return sine(sag) >> 6; }
}  // namespace subpixel::sonic::act
