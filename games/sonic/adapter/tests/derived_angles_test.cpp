// Angles that come from the ground's shape, against those of the geometry that drew it.
#include <cmath>
#include <numbers>
#include <random>

#include "levels/map_ground.hpp"
#include "loading.hpp"
#include "subpixel/sonic/games.hpp"

namespace subpixel::sonic {
namespace {
using Solidity = std::function<bool(double x, double y)>;
using TrueAngle = std::function<double(double x, double y)>;
constexpr double per_radian = 128 / std::numbers::pi;

/// A pixel is solid if its middle is. With `truth`, each cell on the surface states the angle at the middle of its
/// part.
std::shared_ptr<Terrain> draw(int side, const Solidity& is_solid, const TrueAngle& truth = {}) {
    CellMap map{.width = side, .height = side, .layers = {{"ground", {}, {}}}};
    for (int cell = 0; cell < side * side; ++cell) {
        const int row = cell / side;
        const double left = cell % side * 16 + 0.5, top = row * 16 + 0.5;
        const int corners = is_solid(left - 1, top - 1) + is_solid(left + 16, top - 1) + is_solid(left - 1, top + 16) +
                            is_solid(left + 16, top + 16);
        CellMap::Tile tile{.is_whole = true};
        tile.mask.fill(corners == 4 ? 0xFFFF : 0);
        double sum_x = 0, sum_y = 0, count = 0;
        for (int pixel = 0; pixel < 256 && corners % 4 != 0; ++pixel) {
            const int line = pixel / 16;
            const double x = left + pixel % 16, y = top + line;
            if (!is_solid(x, y)) continue;
            tile.mask[pixel / 16] |= 1U << pixel % 16;
            if (!truth || (is_solid(x - 1, y) && is_solid(x + 1, y) && is_solid(x, y - 1) && is_solid(x, y + 1)))
                continue;
            sum_x += x;
            sum_y += y;
            ++count;
        }
        if (count > 0) {
            const long angle = 2 * std::lround(truth(sum_x / count, sum_y / count) / 2) & 255;
            const Properties stated{{"angle", std::to_string(angle % 64 == 0 ? 255 : angle)}};
            tile.source = std::make_shared<TileMap::Tile>(TileMap::Tile{.properties = stated});
        }
        map.layers[0].cells.push_back(tile.mask == Mask{} ? 0 : static_cast<std::uint32_t>(map.tiles.size()));
        if (tile.mask != Mask{}) map.tiles.push_back(tile);
    }
    std::vector<std::string> notes;
    return make_terrain(map, {}, {}, notes);
}

int angle_at(const Terrain& terrain, int x, int y) {
    return terrain.tiles()[terrain.cell(x >> 4, y >> 4).tile(0)].angle;
}

TEST(DerivedAngles, AreWithinFourOfTheTrueOnesOnAnySlope) {
    std::mt19937 random(18);
    for (int half_steps = 0; half_steps < 512; ++half_steps) {
        const double truth = half_steps / 2.0 + static_cast<double>(random() % 100) / 200;
        const double offset = static_cast<double>(random() % 1600) / 100;
        const double sine = std::sin(truth / per_radian), cosine = std::cos(truth / per_radian);
        const auto terrain =
            draw(8, [&](double x, double y) { return (y - 64) * cosine - (x - 64) * sine >= offset - 8; });
        for (int along = -36; along <= 36; ++along) {
            // Just under the surface.
            const int x = static_cast<int>(64 + along * cosine - (offset - 7.2) * sine);
            const int y = static_cast<int>(64 + along * sine + (offset - 7.2) * cosine);
            const auto is_free = [&](int right, int down) { return !terrain->is_solid(0, x + right, y + down); };
            if (!is_free(0, -1) && !is_free(0, 1) && !is_free(-1, 0) && !is_free(1, 0)) continue;
            const int angle = angle_at(*terrain, x, y);
            const double error =
                std::abs(angle == square_angle ? std::remainder(truth, 64) : std::remainder(angle - truth, 256));
            EXPECT_LE(error, 4) << "angle " << angle << " for " << truth << " at " << x << ", " << y;
        }
    }
}

TEST(DerivedAngles, LeaveFlatGroundFlatBesideSlopesStepsAndRoundedCorners) {
    const auto ramp = draw(8, [](double x, double y) { return y >= std::min(96.0, 96 - (x - 64) / 4); });
    EXPECT_EQ(angle_at(*ramp, 56, 100), square_angle);
    EXPECT_EQ(angle_at(*ramp, 72, 95), 246);
    const auto step = draw(8, [](double x, double y) { return y >= (x < 72 ? 92 : 89); });
    EXPECT_EQ(angle_at(*step, 72, 95), square_angle);
    const auto block = draw(8, [](double x, double y) { return y >= 64 && x < 80 && y - 64 > x - 76; });
    EXPECT_EQ(angle_at(*block, 72, 70), square_angle);
    const auto grass = draw(8, [](double x, double y) { return y >= 70 + static_cast<int>(x * x) % 3; });
    for (int x = 24; x < 112; x += 16) EXPECT_EQ(angle_at(*grass, x, 75), square_angle);
}

/// How high he gets, running at a wall from 96 px before its curve begins.
Value highest(const GameInfo& game, const std::shared_ptr<Terrain>& terrain, int x, int floor, int way, int speed) {
    const int unit = &game == &mania::game ? 256 : 1;
    const std::array<std::pair<const Field*, Value>, 3> start{
        {{&game.field("x"), x}, {&game.field("y"), floor - 20}, {&game.field("ground_speed"), way * speed * unit}}};
    const auto engine = make_engine(RuleSet(game), std::make_shared<World>(terrain), start);
    const Field& y = engine->game().field("y");
    Value least = floor;
    replay(*engine, parse_keys(way > 0 ? "R*90" : "L*90"),
           [&](const Moment& moment) { least = std::min(least, y.access.get(moment.state)); });
    return least;
}

TEST(DerivedAngles, GetHimRoundEveryCurveThatTheTrueOnesDo) {
    std::mt19937 random(18);
    int rounded = 0;
    for (int index = 0; index < 140; ++index) {
        const int radius = 32 + index;
        const int wall = 300 + static_cast<int>(random() % 16), floor = 330 + static_cast<int>(random() % 16);
        const int way = random() % 2 == 0 ? 1 : -1;
        const auto along = [&](double x) { return way > 0 ? x : 352 - x; };
        const Solidity pipe = [&](double x, double y) {
            const double right = along(x) - (wall - radius), down = y - (floor - radius);
            return std::max(right, down) >= radius ||
                   (right >= 0 && down >= 0 && right * right + down * down >= radius * radius);
        };
        const TrueAngle truth = [&](double x, double y) {
            return -way * per_radian *
                   std::atan2(std::max(along(x) - (wall - radius), 0.0), std::max(y - (floor - radius), 0.0));
        };
        const auto derived = draw(22, pipe), stated = draw(22, pipe, truth);
        const int x = static_cast<int>(along(wall - radius - 96));
        for (const GameInfo* game : {&genesis::sonic2, &mania::game}) {
            for (const int speed : {1536, 2304, 3072}) {
                const Value round = floor - radius - 24;
                if (highest(*game, stated, x, floor, way, speed) > round - 8) continue;
                ++rounded;
                EXPECT_LE(highest(*game, derived, x, floor, way, speed), round)
                    << game->name << " radius " << radius << " wall " << wall << " floor " << floor << " way " << way
                    << " speed " << speed;
            }
        }
    }
    EXPECT_GT(rounded, 600);
}
}  // namespace
}  // namespace subpixel::sonic
