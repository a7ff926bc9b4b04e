#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// A row of 8 to 16 logs that sags towards the one that is stood on. The game draws each eight from a slot of their
/// own.
struct Bridge {
    enum Stage : std::uint8_t { fresh, span, logs };
    static constexpr std::uint8_t id = 0x11;
    static constexpr int log_size = 16;

    std::uint8_t sag;
    std::array<std::uint8_t, 2> log_of;  ///< Under each player. The leader's is the lowest, and the follower drags it.
    std::array<std::uint8_t, 2> parts;

    static int length(const Object& o) { return std::clamp<int>(o.subtype, 8, 16); }
    static int left_of(const Object& o) { return o.x - (length(o) + 1) * log_size / 2; }

    /// Each side of the lowest log is a quarter of a sine wave.
    [[nodiscard]] int drop_of(int log, int lowest, int count) const {
        const int side = log <= lowest ? lowest + 1 : count - lowest;
        const int from_end = log <= lowest ? log + 1 : count - log;
        const int weight = from_end == side ? 256 : sine(from_end * (64 * 256 / side) >> 8) + 1;
        return weight * 2 * std::min(lowest + 1, count - lowest) * sine(sag) >> 16;
    }

    void set_up(Act& act, Object& o) {
        o.shape(Role::platform, 128, 8);
        o.become(span);
        for (int n = 0; n * 8 < length(o); ++n) {
            Object* part = act.create_after(o, id);
            if (part == nullptr) return;
            part->become(logs);
            parts[n] = byte(act.index_of(*part));
        }
    }

    void carry(Act& act, Object& o, int who, int lowest) {
        Player& player = act.player(who);
        const int width = length(o) * log_size;
        const int along = player.x - left_of(o);
        if (!act.is_ridden_by(who, o)) {
            const Block top{{left_of(o), o.y - 8, left_of(o) + width, o.y + 8}};
            if (act.top_solid_to(who, o, top) == Side::top) log_of[who] = byte(along / log_size);
        } else if (player.airborne || along < 0 || along >= width) {
            act.contact(who).unseat(o.memories[who]);
        } else {
            log_of[who] = byte(along / log_size);
            player.y = word(o.y + drop_of(log_of[who], lowest, length(o)) - 8 - act.contact(who).radii().height);
        }
    }

    void step(Act& act, Object& o) {
        if (o.is(logs)) return;
        if (o.is(fresh)) set_up(act, o);
        if (act.is_ridden_by(follower, o)) {
            log_of[leader] = byte(log_of[leader] + std::clamp(log_of[follower] - log_of[leader], -1, 1));
        }
        ease_sag(sag, act.is_ridden(o));
        const int lowest = log_of[leader] % length(o);
        for (int who = act.player_count() - 1; who >= 0; --who) carry(act, o, who, lowest);
        if (!act.is_far(o.x)) return;
        for (int n = 0; n * 8 < length(o); ++n) Act::remove(act.slot(parts[n]));
        Act::remove(o);
    }

    static void outline(const Object& o, std::vector<Outline>& outlines) {
        const Bridge& bridge = o.own.as<Bridge>();
        for (int log = 0; o.is(span) && log < length(o); ++log) {
            const int drop = bridge.drop_of(log, bridge.log_of[leader] % length(o), length(o));
            outlines.push_back({Role::platform, square(left_of(o) + log * log_size + 8, o.y + drop, 8)});
        }
    }
};

inline constexpr Kind bridge{
    .id = Bridge::id,
    .name = "bridge",
    .step = step_of<Bridge>,
    .models = [](const World& /*world*/, const Placement& p) { return p.subtype >= 8 && p.subtype <= 16; },
    .outline = Bridge::outline};
}  // namespace subpixel::sonic::act
