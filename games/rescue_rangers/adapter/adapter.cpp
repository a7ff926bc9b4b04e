#include "subpixel/adapter/adapter.hpp"

#include "subpixel/rescue_rangers/rescue_rangers.hpp"

namespace subpixel::rescue_rangers {
namespace {
using namespace draw;

constexpr int screen_width = 256;
constexpr int screen_height = 192;
constexpr double half_height = 12;  // Only for the picture.

class FlatStage final : public Stage {
public:
    explicit FlatStage(const Ground& ground) : ground_(ground) {}

    [[nodiscard]] Box extent() const override {
        return {static_cast<double>(ground_.x - Ground{}.x), static_cast<double>(ground_.y - Ground{}.y), screen_width,
                screen_height};
    }

    void draw_level(Picture& picture, Box /*view*/, Look /*look*/) const override {
        const Box all = extent();
        const double floor = ground_.y + half_height;
        picture.emplace_back(Rect{all, {.fill = rgb(0x1D2B3A)}});
        picture.emplace_back(Rect{{all.x, floor, all.width, all.bottom() - floor}, {.fill = rgb(0x4F7A52)}});
    }

    void draw_state(Picture& picture, Box /*view*/, const Engine& /*engine*/, const void* state,
                    Look look) const override {
        const Point at = *focus(state);
        const Style fur{look.ghost ? palette::ink.faded(0.25) : rgb(0xC98A4B)};
        picture.emplace_back(Ellipse{{at.x, at.y + 4}, 6, 8, fur});
        picture.emplace_back(Ellipse{{at.x, at.y - 7}, 5, 5, fur});
        for (const double ear : {-4.0, 4.0}) picture.emplace_back(Ellipse{{at.x + ear, at.y - 11}, 2, 2, fur});
    }

    [[nodiscard]] std::optional<Point> focus(const void* any_state) const override {
        const State& state = *static_cast<const State*>(any_state);
        return Point{static_cast<double>(state.x), state.y / 256.0};
    }

private:
    Ground ground_;
};

Setup load(const Source& source) {
    Ground ground;
    if (const Node* start = source.scenario.find("start")) {
        const Domain place = range(0, 32767, unit::pixels);
        ground = {static_cast<int>(start->value_or("x", place, ground.x)),
                  static_cast<int>(start->value_or("y", place, ground.y))};
    }
    return {make_engine(source.rules, ground), std::make_shared<FlatStage>(ground)};
}

constexpr std::array cues{Cue{event::jumped, {Tone::Wave::square, 400, 800, 0.1}},
                          Cue{.event = event::landed, .dust = true}};
}  // namespace

std::vector<Adapter> adapters() {
    return {{
        .game = games()[0],
        .load = load,
        .screen_width = screen_width,
        .screen_height = screen_height,
        .cues = cues,
        .timelines = {{"Speed", {"y_vel"}}},
        .controls = "A jumps; hold it to jump higher",
    }};
}
}  // namespace subpixel::rescue_rangers
