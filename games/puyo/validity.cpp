// Whether bytes from outside are a state that is safe to step, to read and to draw.
#include <algorithm>

#include "foresight.hpp"
#include "tsu.hpp"
#include "turn.hpp"

namespace subpixel::puyo {
namespace {
bool is_on_board(int x, int y) { return !is_solid(Board{}, x, y); }

bool is_sound(Animation animation) {
    return animation.script <= Animation::Script::bounce && animation.position <= waits_of(animation.script).size() &&
           animation.wait <= blink_waits[0];
}

bool has_sound_swing(const Piece& piece) {
    const int frames = swing_left(piece);
    return static_cast<std::uint8_t>(piece.angle + frames * piece.spin) == resting_angle(piece) &&
           (piece.spin == 0 || (frames > 0 && frames < quarter_turn / spin_rate));
}

bool is_sound(const Piece& piece) {
    return has_sound_swing(piece) && piece.rotation <= Rotation::left &&
           fits(Board{}, piece.x, piece.y, piece.rotation) &&
           (piece.slide == 0 || std::abs(piece.slide) == slide_pixels) && piece.flip <= 1 && piece.locked <= 1 &&
           is_sound(piece.axis) && is_sound(piece.child);
}

bool is_sound(const Player& player) {
    const auto is_pair = [](Pair pair) { return is_coloured(pair.axis) && is_coloured(pair.child); };
    const auto is_landing = [](Landing landing) {
        return is_on_board(landing.x, landing.y) && landing.rows <= landing.y;
    };
    return is_valid(player.board) && is_sound(player.piece) && player.phase <= Phase::dead &&
           player.score <= top_score && player.soft_drop <= (odd_soft_frames | soft_point_owed) &&
           std::all_of(player.queue.begin(), player.queue.end(), is_pair) &&
           std::all_of(player.landings.begin(), player.landings.end(), is_landing);
}
}  // namespace

bool Tsu::is_valid(const State& state, const Rules& /*rules*/, const World& world) {
    const auto& [first, second] = state.players;
    return is_sound(first) && is_sound(second) && first.speed != 0 && (world.size() == 1 || second.speed != 0);
}
}  // namespace subpixel::puyo
